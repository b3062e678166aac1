package dev.mancala.server.http;

import dev.mancala.server.games.Refusal;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** Lets a few changes in at a time. With hundreds at once, a busy server gets less done and never catches up. */
final class Turnstile {
    private static final int AT_ONCE = 8 * Runtime.getRuntime().availableProcessors();
    private static final Duration PATIENCE = Duration.ofSeconds(8);

    private final Semaphore places = new Semaphore(AT_ONCE, true);

    void pass(Runnable work) {
        if (!enter()) {
            throw new Refusal(Refusal.Kind.BUSY, "server-busy");
        }
        try {
            work.run();
        } finally {
            places.release();
        }
    }

    private boolean enter() {
        try {
            return places.tryAcquire(PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
