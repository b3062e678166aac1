package dev.mancala.engine;

import dev.mancala.engine.exact.Effort;
import dev.mancala.rules.InvalidInputException;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** When a search must stop: at the first of its limits. Immutable. Interrupting the searching thread also stops it. */
public final class Budget {
    /** The deepest search, in moves. */
    public static final int DEEPEST = 200;

    private static final Budget UNLIMITED = new Budget(DEEPEST, Long.MAX_VALUE, Long.MAX_VALUE, () -> false);

    final int depth;
    final long nodes;
    final long nanos;
    final BooleanSupplier stop;

    private Budget(int depth, long nodes, long nanos, BooleanSupplier stop) {
        this.depth = depth;
        this.nodes = nodes;
        this.nanos = nanos;
        this.stop = stop;
    }

    public static Budget unlimited() {
        return UNLIMITED;
    }

    /** At most this many moves ahead. An extra turn counts as a move. */
    public Budget depth(int moves) {
        if (moves < 1 || moves > DEEPEST) {
            throw new InvalidInputException("The depth must be from 1 to " + DEEPEST + ", not " + moves + ".");
        }
        return new Budget(Math.min(depth, moves), nodes, nanos, stop);
    }

    /** At most about this many positions on each thread. Unlike time, it gives the same answer on every machine. */
    public Budget nodes(long positions) {
        return new Budget(depth, Math.min(nodes, positions), nanos, stop);
    }

    public Budget time(Duration time) {
        return new Budget(depth, nodes, Math.min(nanos, TimeUnit.NANOSECONDS.convert(time)), stop);
    }

    /** Stops as soon as this says so. It is asked thousands of times a second, from the search's threads. */
    public Budget until(BooleanSupplier told) {
        return new Budget(depth, nodes, nanos, () -> stop.getAsBoolean() || told.getAsBoolean());
    }

    /** Starts the clock, for a search on the calling thread. */
    BooleanSupplier begin() {
        long began = System.nanoTime();
        Thread caller = Thread.currentThread();
        return () -> System.nanoTime() - began > nanos || caller.isInterrupted() || stop.getAsBoolean();
    }

    Effort effort() {
        BooleanSupplier told = begin();
        return new Effort(searched -> searched > nodes || told.getAsBoolean());
    }
}
