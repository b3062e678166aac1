package dev.mancala.bench.hosting;

import com.fasterxml.jackson.databind.JsonNode;
import dev.mancala.server.view.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** One person's browser. */
final class Client {
    // Replies are handled on the thread that reads them, which leaves more of the two cores to the server.
    private static final HttpClient HTTP = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .executor(Runnable::run)
            .build();

    // The revision is within this many letters of the start.
    private static final int HEAD = 80;

    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private final String cookie = "mancala=" + UUID.randomUUID().toString().replace("-", "");

    CompletableFuture<HttpResponse<String>> get(Host host, String path) {
        return HTTP.sendAsync(request(host, path).build(), HttpResponse.BodyHandlers.ofString());
    }

    CompletableFuture<HttpResponse<String>> post(Host host, String path, Map<String, ?> body) {
        return HTTP.sendAsync(
                request(host, path)
                        .POST(HttpRequest.BodyPublishers.ofString(Json.write(body)))
                        .build(),
                HttpResponse.BodyHandlers.ofString());
    }

    /** Tells of the revision of each game that arrives whole. */
    CompletableFuture<WebSocket> follow(Host host, String game, LongConsumer heard) {
        return HTTP.newWebSocketBuilder()
                .header("Cookie", cookie)
                .buildAsync(URI.create("ws://127.0.0.1:" + host.port() + game + "/live"), new WebSocket.Listener() {
                    private final StringBuilder head = new StringBuilder();

                    @Override
                    public @Nullable CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean last) {
                        head.append(part, 0, Math.min(part.length(), HEAD - head.length()));
                        if (last) {
                            heard.accept(revisionIn(head.toString()));
                            head.setLength(0);
                        }
                        socket.request(1);
                        return null;
                    }
                });
    }

    static JsonNode read(HttpResponse<String> reply) {
        if (reply.statusCode() >= 300) {
            throw new IllegalStateException(reply.statusCode() + " " + reply.body());
        }
        try {
            return Json.MAPPER.readTree(reply.body());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Without parsing the whole, which would cost as much as the server spent making it. */
    private static long revisionIn(String text) {
        int field = text.indexOf("\"revision\":");
        int end = field < 0 ? -1 : text.indexOf(',', field);
        return end < 0 ? -1 : Long.parseLong(text.substring(text.indexOf(':', field) + 1, end));
    }

    private HttpRequest.Builder request(Host host, String path) {
        return HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + host.port() + path))
                .timeout(PATIENCE)
                .header("Cookie", cookie);
    }
}
