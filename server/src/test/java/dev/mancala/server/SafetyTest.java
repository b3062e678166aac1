package dev.mancala.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.google.zxing.common.BitMatrix;
import com.google.zxing.qrcode.decoder.Decoder;
import dev.mancala.server.visitors.RateLimits;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.WebSocket;
import java.net.http.WebSocketHandshakeException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class SafetyTest extends RunningServer {
    @Test
    void anUnknownHostIsRefusedOnLoopback() throws IOException {
        assertThat(statusLine("GET /health HTTP/1.1\r\nHost: rebound.example\r\n\r\n"))
                .contains("403");
        assertThat(statusLine("GET /health HTTP/1.1\r\nHost: localhost:1\r\n\r\n"))
                .contains("200");
        assertThat(me.get("/api/address").json().get("address").isNull()).isTrue();
    }

    @Test
    void newGamesAreRationedAndOnlyAProxyCanSayWhoAsks(@TempDir Path folder) {
        ServerSettings behindProxy = new ServerSettings(
                "127.0.0.1",
                List.of(0),
                folder,
                folder,
                null,
                URI.create("https://mancala.example"),
                List.of(InetAddress.getLoopbackAddress()),
                true);
        try (Server proxied = Server.start(behindProxy);
                Server direct = Server.start(settings(folder.resolve("direct"), null, 0))) {
            for (Server each : List.of(proxied, direct)) {
                Browser greedy = new Browser(() -> each);
                Browser.Reply refused = Stream.generate(() -> create(greedy, "192.0.2.1"))
                        .limit(5_000)
                        .filter(reply -> reply.status() != 201)
                        .findFirst()
                        .orElseThrow();

                assertThat(refused.status()).isEqualTo(429);
                assertThat(refused.raw()
                                .headers()
                                .firstValueAsLong("Retry-After")
                                .orElseThrow())
                        .isPositive();
                assertThat(refused.raw()
                                .headers()
                                .firstValue("Set-Cookie")
                                .orElseThrow()
                                .contains("Secure"))
                        .isEqualTo(each.equals(proxied));
                assertThat(IntStream.range(0, 30)
                                .allMatch(nth ->
                                        create(greedy, "192.0.2.1, 192.0.2.2").status() == 201))
                        .isEqualTo(each.equals(proxied));
            }
            assertThat(new Browser(() -> proxied)
                            .send("GET", "/api/address", "", "Origin", "https://mancala.example")
                            .text("/address"))
                    .isEqualTo("https://mancala.example/");
        }
    }

    @Test
    void socketsAreRationedAndGivenBack() {
        List<Browser.Socket> open = new ArrayList<>();
        String game = me.start(WITH_A_FRIEND);

        assertThatThrownBy(() -> IntStream.range(0, 500).forEach(nth -> open.add(stranger.keepCompany(game))))
                .cause()
                .isInstanceOfSatisfying(
                        WebSocketHandshakeException.class,
                        e -> assertThat(e.getResponse().statusCode()).isEqualTo(429));

        assertThat(open)
                .hasSizeGreaterThanOrEqualTo(390)
                .allSatisfy(each -> each.socket().abort());
        await().until(() -> me.get("/metrics").json().asText().contains("mancala_sockets 0.0"));
    }

    @Test
    void aSocketThatChattersOrSendsTooMuchIsClosed() {
        String game = me.start(WITH_A_FRIEND);
        WebSocket chatterer = stranger.keepCompany(game).socket();
        WebSocket shouter = stranger.keepCompany(game).socket();

        shouter.sendText("x".repeat(2_000), true).join();
        IntStream.range(0, 200)
                .forEach(nth -> chatterer
                        .sendText("hello", true)
                        .exceptionally(closed -> null)
                        .join());

        await().atMost(Duration.ofSeconds(20)).until(() -> chatterer.isInputClosed() && shouter.isInputClosed());
    }

    @Test
    void aWatcherThatStopsReadingHoldsUpNobodyAndIsCutOff() throws IOException {
        String game = me.start("{'rules': 'bao', 'seats': ['me', 'me']}");
        try (Socket deaf = new Socket()) {
            deaf.setReceiveBufferSize(1024);
            deaf.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), server.port()));
            deaf.getOutputStream()
                    .write(("GET " + game + "/live HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\n"
                                    + "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n")
                            .getBytes(StandardCharsets.US_ASCII));
            await().until(() -> sockets() == 1);

            for (int nth = 0; nth < 3_000 && sockets() == 1; nth++) {
                assertThat(me.post(game + "/name", "{'name': 'Name " + nth + "'}")
                                .status())
                        .isEqualTo(200);
            }

            assertThat(sockets()).isZero();
        }
    }

    @Test
    void metricsNameRoutesAndNoGame() {
        String game = me.start(TWO_PEOPLE);
        me.move(game, 0, "A");
        me.get("/play/anything");

        await().untilAsserted(() -> assertThat(me.get("/metrics").json().asText())
                .contains("route=\"/api/games/{id}/moves\",status=\"200\"", "jvm_memory_used_bytes")
                .doesNotContain(game, "anything"));
    }

    @Test
    void aQrCodeReadsBackAsItsText() throws Exception {
        String link = "http://192.168.1.20:8080/play/abcdefghijkl#" + "x".repeat(32);

        List<String> rows = me.post("/api/qr", "{'text': '" + link + "'}").texts("/rows");

        BitMatrix dots = BitMatrix.parse(
                rows.subList(4, rows.size() - 4).stream()
                        .map(row -> row.substring(4, row.length() - 4) + "\n")
                        .collect(Collectors.joining()),
                "1",
                "0");
        assertThat(new Decoder().decode(dots).getText()).isEqualTo(link);
    }

    private static int sockets() {
        return server.services().limits().holding(RateLimits.Place.SOCKET);
    }

    private static Browser.Reply create(Browser browser, String forwardedFor) {
        return browser.send(
                "POST", "/api/games", TWO_PEOPLE, "X-Forwarded-For", forwardedFor, "X-Forwarded-Proto", "https");
    }

    private static String statusLine(String request) throws IOException {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), server.port())) {
            socket.getOutputStream().write(request.getBytes(StandardCharsets.US_ASCII));
            return new String(socket.getInputStream().readNBytes(12), StandardCharsets.US_ASCII);
        }
    }
}
