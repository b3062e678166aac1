package dev.mancala.cli;

import dev.mancala.server.DataFolder;
import dev.mancala.server.Server;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "serve", description = "Serve the board to a browser, until stopped with Ctrl-C.")
final class ServeCommand implements Runnable {
    private static final int USUAL_PORT = 8080;
    private static final int PORTS_TO_TRY = 100;
    private static final int HIGHEST_PORT = 65_535;

    @Spec
    private CommandSpec spec;

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "The port to listen on; 0 is any (default: 8080, or the next that is free).")
    private @Nullable Integer port;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description = "The address to listen on (default: 127.0.0.1, this machine only).")
    private String host = "127.0.0.1";

    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "Where games are kept (default: MANCALA_HOME, or your user data folder).")
    private @Nullable Path data;

    /** What a bare {@code mancala} does. */
    static void openBoard(CommandLine console) {
        new ServeCommand().serve(console, Desktop::browse);
    }

    @Override
    public void run() {
        serve(spec.commandLine(), address -> {});
    }

    private void serve(CommandLine console, Consumer<String> whenReady) {
        List<Integer> ports = port == null
                ? IntStream.range(USUAL_PORT, USUAL_PORT + PORTS_TO_TRY).boxed().toList()
                : List.of(Bounds.check("--port", port, 0, HIGHEST_PORT));
        Server server = Server.start(host, ports, data == null ? DataFolder.usual() : data, DataFolder.tables());
        Thread stop = new Thread(server::close);
        Runtime.getRuntime().addShutdownHook(stop);
        if (port == null && server.port() != USUAL_PORT) {
            console.getErr().println("Port " + USUAL_PORT + " is taken, so this is on " + server.port() + ".");
        }
        console.getOut().println("Mancala is ready at " + server.address());
        whenReady.accept(server.address());
        try {
            new CountDownLatch(1).await();
        } catch (InterruptedException e) {
            Runtime.getRuntime().removeShutdownHook(stop);
            server.close();
        }
    }
}
