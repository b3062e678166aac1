package dev.mancala.cli.kgp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mancala.engine.Level;
import dev.mancala.engine.Oracle;
import dev.mancala.engine.Tables;
import dev.mancala.rules.Game;
import dev.mancala.rules.Position;
import dev.mancala.rules.Rules;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
@Tag("slow")
class ClientTest {
    @TempDir
    Path tables;

    private final List<String> log = new CopyOnWriteArrayList<>();
    private MockServer server;

    private Future<Boolean> connect(long moveMillis, Duration silence) throws IOException {
        server = new MockServer();
        Agent agent = new Agent(
                "A \"b\"\nmode x", "s\\", Duration.ofMillis(moveMillis), Oracle.using(Tables.in(tables, log::add)));
        FutureTask<Boolean> client = new FutureTask<>(() -> {
            new Client(agent, log::add, silence).play(Address.parse("127.0.0.1:" + server.port()));
            return true;
        });
        new Thread(client).start();
        return client;
    }

    private Future<Boolean> freeplay(long moveMillis) throws IOException {
        Future<Boolean> client = connect(moveMillis, Duration.ofMinutes(2));
        server.acceptForFreeplay();
        return client;
    }

    private void part(Future<Boolean> client) throws Exception {
        server.send("goodbye");
        assertThat(client.get()).isTrue();
        assertThat(server.faults).isEmpty();
    }

    @AfterEach
    void close() throws IOException {
        server.close();
    }

    /** With the mover as South, as the server always has it. */
    private static String state(Position position) {
        int pits = position.pits().size() / 2;
        int seat = position.turn();
        return IntStream.range(0, 2 * pits)
                .mapToObj(pit -> "," + position.seeds((pit + seat * pits) % (2 * pits)))
                .collect(Collectors.joining(
                        "",
                        "state <" + pits + "," + position.stores().get(seat) + ","
                                + position.stores().get(1 - seat),
                        ">"));
    }

    private static String start(int size) {
        return state(Rules.parse("kalah:pits=" + size + ",seeds=" + size).start());
    }

    @Test
    void winsAGameFromTheSecondSeat() throws Exception {
        Future<Boolean> client = freeplay(100);
        Game game = Game.start(Rules.parse("kalah:pits=8,seeds=8"));
        while (Collections.max(game.position().stores()) <= 64 && !game.isOver()) {
            if (game.position().turn() == 0) {
                game = game.play(Level.of(2).choose(game, 1));
            } else {
                String state = server.send(state(game.position()));
                server.await(state);
                server.send("@" + state + " stop");
                game = game.play("" + server.move(state));
            }
        }

        assertThat(game.position().stores().get(1)).isGreaterThan(64);
        assertThat(server.settings)
                .containsExactly("set info:name \"A \\\"b\\\"\\nmode x\"", "set auth:token \"s\\\\\"");
        part(client);
    }

    @Test
    void movesOnSeveralBoardsAndAnswersAPingWhileItThinks() throws Exception {
        Future<Boolean> client = freeplay(600_000);
        List<String> states = List.of(server.send(start(8)), server.send(start(10)), server.send(start(12)));
        server.send("set time:mode relative");
        server.send("kgp 1 0 1");
        for (String state : states) {
            server.awaitMove(state);
        }

        server.await(server.send("ping"));

        assertThat(states).noneMatch(server::isAnswered).allMatch(state -> server.move(state) >= 1);
        for (String state : states) {
            server.send("@" + state + " stop");
        }
        part(client);
    }

    @Test
    void anInstantAnswerIsRepeatedAndABadBoardRefused() throws Exception {
        Future<Boolean> client = freeplay(1_000);
        for (String bad : List.of("state <3,0,0,1>", "state", "state <13,0,0" + ",1".repeat(26) + ">")) {
            server.await(server.send(bad));
        }
        String forced = server.send("state <3,4,4,0,0,1,1,0,0>");
        server.await(forced);

        assertThat(server.move(forced)).isEqualTo(3);
        assertThat(log).filteredOn(line -> line.contains("refused")).hasSize(3);
        part(client);
    }

    @Test
    void connectsAgainWhenDroppedOrForgotten() throws Exception {
        Future<Boolean> client = connect(100, Duration.ofSeconds(1));
        server.acceptForFreeplay();
        server.drop();
        server.acceptForFreeplay();
        server.acceptForFreeplay();

        assertThat(log).anyMatch(line -> line.contains("fell silent"));
        part(client);
    }

    @Test
    void staysInAGameHoweverLongTheOpponentThinks() throws Exception {
        Duration longestWait = Duration.ofSeconds(1);
        Future<Boolean> client = connect(10, longestWait);
        server.acceptForFreeplay();
        server.await(server.send(start(4)));

        Thread.sleep(longestWait.multipliedBy(2).toMillis());
        server.await(server.send(start(5)));

        assertThat(log).noneMatch(line -> line.contains("Connecting again"));
        part(client);
    }

    @Test
    void theSystemWatchesASilentConnection() throws Exception {
        server = new MockServer();
        try (TcpLink link = TcpLink.open("127.0.0.1", server.port())) {
            server.accept("1 0 1");

            assertThat(link.socket().getKeepAlive()).isTrue();
        }
    }

    @Test
    void refusesAnotherVersion() throws Exception {
        Future<Boolean> client = connect(100, Duration.ofMinutes(2));
        server.accept("2 0 0");

        assertThatThrownBy(client::get).hasMessageContaining("version \"2 0 0\"");
    }
}
