package dev.mancala.server;

import static org.awaitility.Awaitility.await;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;

/** A server on a free loopback port, shared by the tests of one class, and a new browser for each test. */
abstract class RunningServer {
    static final String TWO_PEOPLE = "{'rules': 'kalah', 'seats': ['me', 'me']}";
    static final String AGAINST_COMPUTER = "{'rules': 'oware', 'seats': ['me', 'level:4']}";

    @TempDir
    static Path data;

    static Server server;

    final Browser me = new Browser(() -> server);
    final Browser stranger = new Browser(() -> server);

    @BeforeAll
    static void startServer() {
        Awaitility.setDefaultTimeout(Duration.ofMinutes(1));
        server = Server.start("127.0.0.1", List.of(0), data);
    }

    @AfterAll
    static void stopServer() {
        server.close();
    }

    List<String> awaitMoves(String game, int count) {
        return await().until(() -> me.get(game).texts("/moves"), moves -> moves.size() == count);
    }
}
