package dev.mancala.server.study;

import dev.mancala.server.games.Refusal;
import java.time.Duration;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * Runs long searches beside the games in progress. They take turns, a moment each, on at most half of the cores, and
 * stand back while a computer is thinking about a move.
 */
public final class Analysts implements AutoCloseable {
    private static final int MOST_AT_ONCE = 6;
    private static final int MOST_WAITING = 60;
    private static final long TURN_NANOS = Duration.ofMillis(40).toNanos();
    private static final long REST_NANOS = Duration.ofMillis(200).toNanos();

    private final ThreadPoolExecutor pool = new ThreadPoolExecutor(
            MOST_AT_ONCE, MOST_AT_ONCE, 1, TimeUnit.MINUTES, new ArrayBlockingQueue<>(MOST_WAITING));
    private final Semaphore cores =
            new Semaphore(Math.max(1, Runtime.getRuntime().availableProcessors() / 2), true);
    private final BooleanSupplier gamesAreWaiting;

    public Analysts(BooleanSupplier gamesAreWaiting) {
        this.gamesAreWaiting = gamesAreWaiting;
        pool.allowCoreThreadTimeOut(true);
    }

    /**
     * Starts a job, and returns what stops it.
     *
     * @param job must keep asking the supplier that it is given whether to stop, which is also when it gives way
     */
    public Runnable start(Consumer<BooleanSupplier> job) {
        Shift shift = new Shift(job);
        try {
            pool.execute(shift);
        } catch (RejectedExecutionException e) {
            throw new Refusal(Refusal.Kind.BUSY, "analysts-busy");
        }
        return () -> {
            shift.unwanted = true;
            pool.remove(shift);
        };
    }

    /** The jobs that are running or waiting. */
    public int count() {
        return pool.getActiveCount() + pool.getQueue().size();
    }

    @Override
    public void close() {
        pool.shutdownNow();
    }

    private final class Shift implements Runnable {
        private final Consumer<BooleanSupplier> job;
        private volatile boolean unwanted;
        private volatile long began;

        Shift(Consumer<BooleanSupplier> job) {
            this.job = job;
        }

        @Override
        public void run() {
            cores.acquireUninterruptibly();
            try {
                began = System.nanoTime();
                job.accept(this::shouldStop);
            } finally {
                cores.release();
            }
        }

        private boolean shouldStop() {
            if (System.nanoTime() - began > TURN_NANOS) {
                giveWay();
            }
            return unwanted || pool.isShutdown();
        }

        /** A proof has a second thread, which waits here too. */
        private synchronized void giveWay() {
            if (System.nanoTime() - began > TURN_NANOS && !unwanted) {
                if (gamesAreWaiting.getAsBoolean()) {
                    LockSupport.parkNanos(REST_NANOS);
                }
                cores.release();
                cores.acquireUninterruptibly();
                began = System.nanoTime();
            }
        }
    }
}
