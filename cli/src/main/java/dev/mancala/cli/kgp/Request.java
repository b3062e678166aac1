package dev.mancala.cli.kgp;

import dev.mancala.rules.Game;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** One open {@code state}: moves are sent as they improve, and the best once more before yielding. */
final class Request {
    // The server records a state only after sending it, and misses a reply that comes sooner than this.
    private static final long SETTLING_MILLIS = 50;

    private final Message state;
    private final Consumer<String> send;
    private final long asked = System.nanoTime();
    private volatile boolean closed;
    private int surelyHeard;

    Request(Message state, Consumer<String> send) {
        this.state = state;
        this.send = send;
    }

    void close() {
        closed = true;
    }

    void answer(Agent agent, Game game) throws InterruptedException {
        int best = game.isOver() ? 0 : agent.choose(game, () -> closed, this::offer);
        Thread.sleep(Math.max(0, SETTLING_MILLIS - millis()));
        if (best > 0) {
            say("move " + best);
        }
        say("yield");
    }

    private void offer(int pit) {
        if (pit != surelyHeard) {
            surelyHeard = millis() < SETTLING_MILLIS ? 0 : pit;
            say("move " + pit);
        }
    }

    private void say(String command) {
        if (!closed) {
            send.accept(state.reply(command));
        }
    }

    private long millis() {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - asked);
    }
}
