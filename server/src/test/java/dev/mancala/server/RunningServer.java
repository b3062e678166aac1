package dev.mancala.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.awaitility.Awaitility;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.io.TempDir;

/**
 * A server on a free loopback port, shared by the tests of one class, and new browsers for each test. A class tagged
 * {@code postgres} gets that database.
 */
abstract class RunningServer {
    static final String TWO_PEOPLE = "{'rules': 'kalah', 'seats': ['me', 'me']}";
    static final String AGAINST_COMPUTER = "{'rules': 'oware', 'seats': ['me', 'level:4']}";
    static final String WITH_A_FRIEND = "{'rules': 'kalah', 'seats': ['me', 'invite']}";

    @TempDir
    static Path data;

    static ServerSettings settings;
    static Server server;

    final Browser me = new Browser(() -> server);
    final Browser friend = new Browser(() -> server);
    final Browser stranger = new Browser(() -> server);

    @BeforeAll
    static void startServer(TestInfo test) throws Exception {
        Awaitility.setDefaultTimeout(Duration.ofMinutes(1));
        server = null;
        settings = settings(data, test.getTags().contains("postgres") ? Cluster.newDatabase() : null, 0);
        server = Server.start(settings);
    }

    @AfterAll
    static void stopServer() {
        if (server != null) {
            server.close();
        }
    }

    static ServerSettings settings(Path folder, String database, Integer... ports) {
        return new ServerSettings(
                "127.0.0.1", List.of(ports), folder, folder.resolve("tables"), database, null, List.of(), true);
    }

    static void restart() {
        server.close();
        server = Server.start(settings);
    }

    static Jdbi jdbi() {
        return server.services().database().jdbi();
    }

    /** Starts a game, and seats the friend. */
    String meet(String body) {
        String game = me.start(body);
        assertThat(friend.join(game, me.get(game).text("/invite")).status()).isEqualTo(200);
        return game;
    }

    List<String> awaitMoves(String game, int count) {
        return await().until(() -> me.get(game).texts("/moves"), moves -> moves.size() == count);
    }
}
