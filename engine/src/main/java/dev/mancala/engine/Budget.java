package dev.mancala.engine;

import dev.mancala.engine.search.SearchLimits;
import dev.mancala.rules.InvalidInputException;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** When a search must stop: at the first of its limits. Immutable. Interrupting the searching thread also stops it. */
public final class Budget {
    /** The deepest search, in moves. */
    public static final int DEEPEST = SearchLimits.DEEPEST;

    private static final Budget UNLIMITED = new Budget(SearchLimits.NONE);

    final SearchLimits limits;

    private Budget(SearchLimits limits) {
        this.limits = limits;
    }

    public static Budget unlimited() {
        return UNLIMITED;
    }

    /** At most this many moves ahead. An extra turn counts as a move. */
    public Budget depth(int moves) {
        if (moves < 1 || moves > DEEPEST) {
            throw new InvalidInputException("The depth must be from 1 to " + DEEPEST + ", not " + moves + ".");
        }
        return new Budget(limits.depth(moves));
    }

    /** At most about this many positions on each thread. Unlike time, it gives the same answer on every machine. */
    public Budget nodes(long positions) {
        return new Budget(limits.nodes(positions));
    }

    public Budget time(Duration time) {
        return new Budget(limits.nanos(TimeUnit.NANOSECONDS.convert(time)));
    }

    /** Stops as soon as this says so. It is asked thousands of times a second, from the search's threads. */
    public Budget until(BooleanSupplier told) {
        return new Budget(limits.until(told));
    }
}
