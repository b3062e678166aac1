package dev.mancala.bench.hosting;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Plays game after game through whatever happens, and holds the server to every move that it acknowledged. */
final class Witness implements Runnable {
    private static final long PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    final AtomicInteger acknowledged = new AtomicInteger();
    final AtomicInteger refused = new AtomicInteger();
    final List<String> faults = new CopyOnWriteArrayList<>();

    private final Client client = new Client();
    private final List<Host> hosts;
    private final String opponent;
    private final Random random;

    private @Nullable String game;
    private List<String> promised = List.of();

    Witness(List<Host> hosts, String opponent, long seed) {
        this.hosts = hosts;
        this.opponent = opponent;
        random = new Random(seed);
    }

    @Override
    public void run() {
        while (!Thread.currentThread().isInterrupted()) {
            try {
                step(hosts.get(random.nextInt(hosts.size())));
            } catch (CompletionException e) {
                // That server is down, which is the point.
            }
            LockSupport.parkNanos(PAUSE_NANOS);
        }
    }

    private void step(Host host) {
        if (game == null) {
            granted(client.post(host, "/api/games", Map.of("rules", "oware", "seats", List.of("me", opponent))))
                    .ifPresent(made -> game = "/api/games/" + made.get("id").asText());
            promised = List.of();
            return;
        }
        String path = game;
        granted(client.get(host, path)).ifPresent(now -> {
            int ply = check(now);
            JsonNode choices = now.get("choices");
            if (now.at("/state/over").asBoolean()) {
                game = null;
            } else if (!choices.isEmpty()) {
                String move =
                        choices.get(random.nextInt(choices.size())).get("move").asText();
                granted(client.post(host, path + "/moves", Map.of("ply", ply, "move", move)))
                        .ifPresent(after -> {
                            check(after);
                            acknowledged.incrementAndGet();
                        });
            }
        });
    }

    /** Only moves change these games, so a revision that is not the ply is a move made twice. */
    private int check(JsonNode now) {
        List<String> moves =
                now.get("moves").valueStream().map(JsonNode::asText).toList();
        if (moves.size() < promised.size() || !moves.subList(0, promised.size()).equals(promised)) {
            faults.add(game + " had " + promised + " and now has " + moves);
        }
        if (now.get("revision").asInt() != moves.size()) {
            faults.add(game + " has " + moves.size() + " moves at revision " + now.get("revision"));
        }
        promised = moves;
        return moves.size();
    }

    private Optional<JsonNode> granted(CompletableFuture<HttpResponse<String>> request) {
        HttpResponse<String> reply = request.join();
        if (reply.statusCode() == 503) {
            refused.incrementAndGet();
        } else if (reply.statusCode() >= 300) {
            faults.add(game + " gave " + reply.body());
        }
        return reply.statusCode() < 300 ? Optional.of(Client.read(reply)) : Optional.empty();
    }
}
