package dev.mancala.server.http;

import dev.mancala.app.errors.Refusal;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Lets a few changes in at a time. With hundreds at once, a busy server gets less done and never catches up. */
final class WriteLimiter {

    private static final Duration PATIENCE = Duration.ofSeconds(8);

    private final Semaphore places;

    WriteLimiter(int atOnce) {
        places = new Semaphore(atOnce, true);
    }

    <T> T pass(Supplier<T> work) {
        if (!enter()) {
            throw new Refusal(Refusal.Kind.BUSY, "server-busy");
        }
        try {
            return work.get();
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
