package dev.mancala.cli.match;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.stream.IntStream;

/** An engine that starts a child, notes both their ids in a file, and then misbehaves as its first argument says. */
public final class Rogue {
    private Rogue() {}

    public static void main(String[] arguments) throws Exception {
        Process child = new ProcessBuilder("sleep", "120").start();
        Files.writeString(
                Path.of(arguments[1]),
                child.pid() + "\n" + ProcessHandle.current().pid() + "\n",
                StandardOpenOption.CREATE,
                StandardOpenOption.APPEND);
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            if (line.startsWith("go")) {
                misbehave(arguments[0]);
            } else if (line.equals("uci") || line.equals("isready")) {
                System.out.println(line.equals("uci") ? "uciok" : "readyok");
            }
        }
    }

    private static void misbehave(String how) throws InterruptedException {
        switch (how) {
            case "crash" -> System.exit(3);
            case "hang" -> Thread.sleep(120_000);
            case "flood" ->
                IntStream.range(0, 100_000).forEach(i -> System.out.println("info string " + "la".repeat(500)));
            case "ramble" -> System.out.print("la".repeat(1_000_000));
            default -> System.out.println("bestmove " + how);
        }
    }
}
