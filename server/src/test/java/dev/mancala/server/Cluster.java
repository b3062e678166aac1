package dev.mancala.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.mancala.server.storage.Database;
import dev.mancala.server.storage.Postgres;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.List;
import java.util.stream.Stream;

/** One private PostgreSQL for all the tests, started when the first needs it. */
final class Cluster {
    private static String folder;
    private static String address;
    private static int databases;

    private Cluster() {}

    /** The address of a new, empty database. */
    static synchronized String newDatabase() throws Exception {
        if (folder == null) {
            assumeTrue(
                    "true".equals(System.getenv("CI")) || tool("find").waitFor() == 0, "PostgreSQL is not installed");
            List<String> said = run("create", Integer.toString(freePort()));
            folder = said.get(0);
            address = said.get(1);
            Runtime.getRuntime().addShutdownHook(new Thread(() -> run("destroy", folder)));
        }
        String name = "test" + ++databases;
        try (Database first = Postgres.at(address + "postgres")) {
            first.jdbi().useHandle(handle -> handle.execute("create database " + name));
        }
        return address + name;
    }

    static void crash() {
        run("crash", folder);
    }

    static void start() {
        run("start", folder);
    }

    private static List<String> run(String... arguments) {
        Process process = tool(arguments);
        List<String> said = process.inputReader().lines().toList();
        assertThat(process.onExit().join().exitValue()).as("%s", said).isZero();
        return said;
    }

    private static Process tool(String... arguments) {
        try {
            return new ProcessBuilder(Stream.concat(Stream.of("../tools/postgres"), Stream.of(arguments))
                            .toList())
                    .redirectErrorStream(true)
                    .start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static int freePort() throws IOException {
        try (ServerSocket probe = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return probe.getLocalPort();
        }
    }
}
