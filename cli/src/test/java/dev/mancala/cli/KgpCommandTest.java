package dev.mancala.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.javalin.Javalin;
import io.javalin.websocket.WsContext;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The command against a mock of the server's WebSocket, on loopback. */
@Timeout(120)
class KgpCommandTest {
    private final List<String> heard = new CopyOnWriteArrayList<>();
    private volatile BiConsumer<WsContext, String> script = (socket, line) -> socket.send("goodbye\r\n");
    private Javalin server;

    @BeforeEach
    void serve() {
        server = Javalin.create(config -> config.routes.ws("/socket", sockets -> {
                    sockets.onConnect(socket -> socket.send("2 kgp 1 0 1\r\n"));
                    sockets.onMessage(socket -> {
                        heard.add(socket.message());
                        if (!socket.message().startsWith("set ")) {
                            script.accept(socket, socket.message().strip());
                        }
                    });
                }))
                .start("127.0.0.1", 0);
    }

    @AfterEach
    void stop() {
        server.stop();
    }

    private Run play(String path) {
        return Run.of("kgp ws://127.0.0.1:" + server.port() + path + " --movetime 50");
    }

    private List<String> tokens() {
        return heard.stream().filter(line -> line.startsWith("set auth:token")).toList();
    }

    @Test
    void playsOverAWebSocketWithOrWithoutLineEnds() {
        script = (socket, line) -> {
            switch (line) {
                case "mode freeplay" -> socket.send("4 ok\r\n6 ping\r\n");
                case "@6 pong" -> socket.send("8 state <3,4,4,0,0,1,1,0,0>");
                case "@8 yield" -> socket.send("goodbye\r\n");
                default -> {}
            }
        };

        assertThat(play("").status()).isZero();
        assertThat(heard).containsSubsequence("mode freeplay\r\n", "@6 pong\r\n", "@8 move 3\r\n", "@8 yield\r\n");
    }

    @Test
    void eachRunIsAPlayerOfItsOwnAndStaysSoWhenItConnectsAgain() {
        script = (socket, line) -> {
            if (tokens().size() == 1) {
                socket.closeSession();
            } else {
                socket.send("goodbye\r\n");
            }
        };

        assertThat(play("/socket").err()).contains("Connecting again");
        play("/socket");

        assertThat(tokens()).hasSize(3);
        assertThat(tokens().get(0)).isEqualTo(tokens().get(1)).isNotEqualTo(tokens().get(2));
    }

    @Test
    void aWrongPathOrAnEndlessLineIsNamed() {
        script = (socket, line) -> socket.send("x".repeat(60_000));

        assertThat(play("/other").err()).hasLineCount(1).contains("no WebSocket at that path (status 404)");
        assertThat(play("").err()).contains("a line of more than 16384 characters");
    }

    @ParameterizedTest
    @CsvSource({"http://localhost/socket, wss://HOST", "ws://, wss://HOST", "ws://localhost:70000, The port must be"})
    void aBadAddressGetsOneMessage(String address, String cause) {
        Run run = Run.with("kgp", address);

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).hasLineCount(1).contains(cause);
    }
}
