package dev.mancala.cli;

import dev.mancala.cli.kgp.Agent;
import dev.mancala.cli.kgp.Client;
import dev.mancala.engine.Oracle;
import dev.mancala.engine.Tables;
import dev.mancala.rules.InvalidInputException;
import dev.mancala.server.DataFolder;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "kgp",
        description = "Play on a Kalah Game Protocol server, in freeplay mode, until it says goodbye.",
        footer = "%nExample: mancala kgp localhost:2671 --name Lion")
final class KgpCommand implements Callable<Integer> {
    private static final int USUAL_PORT = 2671;
    private static final Pattern ADDRESS = Pattern.compile("(\\[[0-9A-Fa-f:.]+]|[^:/\\s]+)(?::([0-9]{1,9}))?");

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "HOST[:PORT]", description = "The server (default port: 2671).")
    private String address;

    @Option(
            names = "--name",
            paramLabel = "TEXT",
            description = "What the server is to call this player (default: Mancala).")
    private String name = "Mancala";

    @Option(
            names = "--token",
            paramLabel = "SECRET",
            defaultValue = "${env:MANCALA_KGP_TOKEN}",
            description = "Lets the server know this player again (default: the variable MANCALA_KGP_TOKEN).")
    private @Nullable String token;

    @Option(names = "--movetime", paramLabel = "MS", description = "The most milliseconds for a move (default: 4000).")
    private int movetime = 4_000;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Matcher parts = ADDRESS.matcher(address);
        if (!parts.matches()) {
            throw new InvalidInputException(
                    "Give the server as HOST or HOST:PORT, not " + InvalidInputException.quote(address) + ".");
        }
        int port = parts.group(2) == null
                ? USUAL_PORT
                : Bounds.check("The port", Integer.parseInt(parts.group(2)), 1, 65_535);
        PrintWriter err = spec.commandLine().getErr();
        Oracle oracle = Oracle.using(Tables.in(DataFolder.tables(), err::println));
        new Client(new Agent(name, token, Bounds.millis("--movetime", movetime), oracle), err::println)
                .play(parts.group(1), port);
        return 0;
    }
}
