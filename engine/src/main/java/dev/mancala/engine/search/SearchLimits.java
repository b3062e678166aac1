package dev.mancala.engine.search;

import dev.mancala.engine.exact.Effort;
import java.util.function.BooleanSupplier;

/**
 * When a search must stop: at the first of its limits, or when its thread is interrupted.
 *
 * @param nodes on each thread
 */
public record SearchLimits(int depth, long nodes, long nanos, BooleanSupplier stop) {
    public static final int DEEPEST = 200;
    public static final SearchLimits NONE = new SearchLimits(DEEPEST, Long.MAX_VALUE, Long.MAX_VALUE, () -> false);

    public SearchLimits depth(int moves) {
        return new SearchLimits(Math.min(depth, moves), nodes, nanos, stop);
    }

    public SearchLimits nodes(long positions) {
        return new SearchLimits(depth, Math.min(nodes, positions), nanos, stop);
    }

    public SearchLimits nanos(long time) {
        return new SearchLimits(depth, nodes, Math.min(nanos, time), stop);
    }

    public SearchLimits until(BooleanSupplier told) {
        return new SearchLimits(depth, nodes, nanos, () -> stop.getAsBoolean() || told.getAsBoolean());
    }

    public boolean isTimed() {
        return nanos < Long.MAX_VALUE;
    }

    /** Starts the clock, for a search on the calling thread. The result says whether to stop, whatever the nodes. */
    public BooleanSupplier startClock() {
        long began = System.nanoTime();
        Thread caller = Thread.currentThread();
        return () -> System.nanoTime() - began > nanos || caller.isInterrupted() || stop.getAsBoolean();
    }

    /** Starts the clock for a proof, whose threads share the nodes. */
    public Effort startProof() {
        BooleanSupplier told = startClock();
        return new Effort(searched -> searched > nodes || told.getAsBoolean());
    }
}
