package dev.mancala.server.games;

import dev.mancala.engine.Budget;
import dev.mancala.engine.Level;
import dev.mancala.engine.Oracle;
import dev.mancala.rules.Move;
import dev.mancala.server.storage.Database;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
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
                            if (!Objects.equals(wanted.put(sitting.id(), sitting.revision()), sitting.revision())) {
                                schedule(() -> think(sitting, level, play), Duration.ZERO);
                            }
                        },
                        () -> wanted.remove(sitting.id()));
    }

    void forgetBefore(String id, long revision) {
        wanted.computeIfPresent(id, (key, thought) -> thought < revision ? null : thought);
    }

    boolean isThinkingOf(String id) {
        return wanted.containsKey(id);
    }

    /** The games that wait for a move from here. */
    public int thinking() {
        return wanted.size();
    }

    /** Other engine work, such as a hint. */
    public <T> CompletableFuture<T> work(Supplier<T> job) {
        if (pool.getQueue().size() >= MOST_WAITING) {
            throw new Refusal(Refusal.Kind.BUSY, "computer-busy");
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
                wanted.remove(sitting.id(), sitting.revision());
            }
        } catch (Refusal e) {
            // The game is gone, or is so busy that the steward had better come back to it.
            wanted.remove(sitting.id(), sitting.revision());
        } catch (RuntimeException e) {
            if (!unwanted.getAsBoolean()) {
                LOG.warn(
                        "The computer's move in game {} failed and will be tried again: {}",
                        sitting.id(),
                        Database.cause(e));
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
