package dev.mancala.server.games;

import dev.mancala.engine.Budget;
import dev.mancala.engine.Level;
import dev.mancala.engine.Oracle;
import dev.mancala.rules.Move;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The few threads on which all thinking is done, so that none of it holds up a request. */
public final class Computers implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Computers.class);
    private static final int MOST_WAITING = 32;
    private static final Duration RETRY = Duration.ofSeconds(2);

    private final ScheduledThreadPoolExecutor pool =
            new ScheduledThreadPoolExecutor(Math.max(2, Runtime.getRuntime().availableProcessors() - 1));

    // For each game, the revision at which a move is wanted. Thinking about any other stops.
    private final Map<String, Long> wanted = new ConcurrentHashMap<>();

    private final Oracle oracle;

    public Computers(Oracle oracle) {
        this.oracle = oracle;
    }

    /** Whether a game is waiting for a move or a hint. */
    public boolean isBusy() {
        return pool.getActiveCount() > 0;
    }

    /** Never for use on a request's own thread. */
    public Oracle oracle() {
        return oracle;
    }

    /** Thinks of a move and plays it if it is a computer's turn, and drops any thinking about an earlier revision. */
    void consider(Sitting sitting, Consumer<Move> play) {
        sitting.computerToMove()
                .ifPresentOrElse(
                        level -> {
                            wanted.put(sitting.id(), sitting.revision());
                            schedule(() -> think(sitting, level, play), Duration.ZERO);
                        },
                        () -> forget(sitting.id()));
    }

    void forget(String id) {
        wanted.remove(id);
    }

    /** Other engine work, such as a hint. */
    public <T> CompletableFuture<T> work(Supplier<T> job) {
        if (pool.getQueue().size() >= MOST_WAITING) {
            throw new Refusal(Refusal.Kind.BUSY, "The computer is busy. Try again in a moment.");
        }
        return CompletableFuture.supplyAsync(job, pool);
    }

    private void think(Sitting sitting, Level level, Consumer<Move> play) {
        BooleanSupplier unwanted = () -> wanted.getOrDefault(sitting.id(), -1L) != sitting.revision();
        try {
            Move move = level.choose(
                    sitting.game(), sitting.seed(), Budget.unlimited().until(unwanted), oracle);
            // A search that was cut short is not this level's move.
            if (!unwanted.getAsBoolean()) {
                play.accept(move);
            }
        } catch (RuntimeException e) {
            if (!unwanted.getAsBoolean()) {
                LOG.warn(
                        "The computer's move in game {} failed and will be tried again: {}",
                        sitting.id(),
                        e.toString());
                schedule(() -> think(sitting, level, play), RETRY);
            }
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The job handles its own failures.
    private void schedule(Runnable job, Duration delay) {
        try {
            pool.schedule(job, delay.toMillis(), TimeUnit.MILLISECONDS);
        } catch (RejectedExecutionException e) {
            LOG.debug("Stopping; the move will be made at the next start", e);
        }
    }

    @Override
    public void close() {
        wanted.clear();
        pool.shutdownNow();
        try {
            pool.awaitTermination(RETRY.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
