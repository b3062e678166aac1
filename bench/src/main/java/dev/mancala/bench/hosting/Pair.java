package dev.mancala.bench.hosting;

import dev.mancala.rules.Game;
import dev.mancala.rules.Move;
import dev.mancala.rules.Rules;
import java.net.http.WebSocket;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;

/** Two people with a socket each, who play one game after another. */
final class Pair {
    private static final Rules RULES = Rules.parse("kalah");

    private final Host host;
    private final Random random;
    private final Load.Log log;
    private final List<Client> people = List.of(new Client(), new Client());

    private List<WebSocket> sockets = List.of();
    private String path = "";
    private Game game = Game.start(RULES);
    private boolean waiting = true;

    // The move on its way: when it was due, and who is to hear of it in which revision.
    private long due;
    private int listener;
    private long revision;

    Pair(Host host, long seed, Load.Log log) {
        this.host = host;
        this.log = log;
        random = new Random(seed);
    }

    /** Makes a game, joins it and connects both sockets. */
    synchronized CompletableFuture<Void> meet() {
        sockets.forEach(WebSocket::abort);
        revision = -1;
        return people.get(0)
                .post(
                        host,
                        "/api/games",
                        Map.of(
                                "rules",
                                RULES.toString(),
                                "seats",
                                List.of("me", "invite"),
                                "clock",
                                Map.of("seconds", 600)))
                .thenApply(Client::read)
                .thenCompose(made -> {
                    String next = "/api/games/" + made.get("id").asText();
                    return people.get(1)
                            .post(
                                    host,
                                    next + "/join",
                                    Map.of("invite", made.get("invite").asText()))
                            .thenCompose(joined -> follow(next, 0).thenCombine(follow(next, 1), List::of))
                            .thenAccept(opened -> begin(next, opened));
                });
    }

    /** Time is counted from when the move was due, so that a slow server cannot hide behind fewer moves. */
    synchronized void move(long dueAt) {
        if (waiting) {
            log.late(dueAt);
            return;
        }
        List<Move> legal = game.position().legalMoves();
        Move move = legal.get(random.nextInt(legal.size()));
        int mover = game.playerToMove();
        waiting = true;
        due = dueAt;
        listener = 1 - mover;
        revision = game.ply() + 2L;
        log.watch(people.get(mover)
                .post(host, path + "/moves", Map.of("ply", game.ply(), "move", move.toString()))
                .thenAccept(reply -> {
                    if (reply.statusCode() != 200) {
                        throw new IllegalStateException(reply.body());
                    }
                }));
        game = game.play(move);
    }

    private CompletableFuture<WebSocket> follow(String next, int person) {
        return people.get(person).follow(host, next, seen -> hear(person, seen));
    }

    private synchronized void begin(String next, List<WebSocket> opened) {
        path = next;
        sockets = opened;
        game = Game.start(RULES);
        waiting = false;
    }

    private synchronized void hear(int person, long seen) {
        if (person == listener && seen == revision) {
            log.heard(due);
            revision = -1;
            waiting = game.isOver();
            if (game.isOver()) {
                log.watch(CompletableFuture.completedFuture(this).thenComposeAsync(Pair::meet));
            }
        }
    }
}
