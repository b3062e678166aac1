package dev.mancala.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.CookieManager;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.function.Supplier;

/** A client with its own cookie. Bodies are written with single quotes. */
final class Browser {
    record Reply(int status, JsonNode json, HttpResponse<String> raw) {
        String text(String pointer) {
            return json.at(pointer).asText();
        }

        List<String> texts(String pointer) {
            return json.at(pointer).valueStream().map(JsonNode::asText).toList();
        }
    }

    record Socket(WebSocket socket, List<JsonNode> messages) {}

    private final HttpClient http;
    private final Supplier<Server> server;

    Browser(Supplier<Server> server) {
        this(
                server,
                HttpClient.newBuilder()
                        .version(HttpClient.Version.HTTP_1_1)
                        .cookieHandler(new CookieManager())
                        .build());
    }

    private Browser(Supplier<Server> server, HttpClient http) {
        this.server = server;
        this.http = http;
    }

    /** The statuses of requests that are all sent at the same moment. */
    static <T> List<Integer> atOnce(List<T> items, Function<T, Reply> send) {
        return items.stream()
                .map(item ->
                        CompletableFuture.supplyAsync(() -> send.apply(item).status(), job -> new Thread(job).start()))
                .toList()
                .stream()
                .map(CompletableFuture::join)
                .toList();
    }

    static JsonNode awaitMessage(List<JsonNode> heard, String message) {
        JsonNode wanted = parse(message.replace('\'', '"'));
        await().until(() -> heard.contains(wanted));
        return heard.get(heard.indexOf(wanted));
    }

    /** The same browser, at another server. */
    Browser at(Supplier<Server> other) {
        return new Browser(other, http);
    }

    Reply join(String game, String invite) {
        return post(game + "/join", "{'invite': '" + invite + "'}");
    }

    /** The paths of the games in its list. */
    List<String> games(String query) {
        return get("/api/games" + query)
                .json()
                .valueStream()
                .map(game -> "/api/games/" + game.get("id").asText())
                .toList();
    }

    Socket keepCompany(String game) {
        return open(game + "/live?company=1", "http://127.0.0.1:" + server.get().port());
    }

    /** Starts a game and returns its path. */
    String start(String body) {
        Reply reply = post("/api/games", body);
        assertThat(reply.status()).as(reply.raw().body()).isEqualTo(201);
        return "/api/games/" + reply.text("/id");
    }

    Reply move(String game, int ply, String move) {
        return post(game + "/moves", "{'ply': %d, 'move': '%s'}".formatted(ply, move));
    }

    Reply get(String path) {
        return send("GET", path, "");
    }

    Reply post(String path, String body) {
        return send("POST", path, body);
    }

    Reply send(String method, String path, String body, String... headers) {
        HttpRequest.Builder request = HttpRequest.newBuilder(
                        URI.create(server.get().address()).resolve(path))
                .timeout(Duration.ofSeconds(60))
                .method(method, HttpRequest.BodyPublishers.ofString(body.replace('\'', '"')));
        if (headers.length > 0) {
            request.headers(headers);
        }
        HttpResponse<String> response = http.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .join();
        String type = response.headers().firstValue("Content-Type").orElse("");
        if (type.startsWith("text/html")) {
            return new Reply(response.statusCode(), Contract.JSON.nullNode(), response);
        }
        JsonNode json = type.startsWith("text/") ? Contract.JSON.valueToTree(response.body()) : parse(response.body());
        Contract.check(method, path, response.statusCode(), type, json);
        return new Reply(response.statusCode(), json, response);
    }

    /** The messages of a game's socket, as they arrive. */
    List<JsonNode> follow(String game, String origin) {
        return open(game + "/live", origin).messages();
    }

    Socket ask(String path, String question) {
        Socket opened = open(path, "http://127.0.0.1:" + server.get().port());
        opened.socket().sendText(question.replace('\'', '"'), true).join();
        return opened;
    }

    private Socket open(String path, String origin) {
        List<JsonNode> messages = new CopyOnWriteArrayList<>();
        StringBuilder message = new StringBuilder();
        WebSocket.Listener listener = new WebSocket.Listener() {
            @Override
            public CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean last) {
                message.append(part);
                if (last) {
                    messages.add(parse(message.toString()));
                    message.setLength(0);
                }
                socket.request(1);
                return null;
            }
        };
        URI address = URI.create("ws://127.0.0.1:" + server.get().port() + path);
        WebSocket socket = http.newWebSocketBuilder()
                .header("Origin", origin)
                .buildAsync(address, listener)
                .join();
        return new Socket(socket, messages);
    }

    private static JsonNode parse(String text) {
        try {
            return Contract.JSON.readTree(text);
        } catch (IOException e) {
            throw new UncheckedIOException(text, e);
        }
    }
}
