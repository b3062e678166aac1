package dev.mancala.engine.exact;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** The nodes that one question has taken on all its threads, and what is proven so far. Any thread may read it. */
public final class Effort {
    /** Bounds on a margin. */
    public record Range(int atLeast, int atMost) {}

    private final LongPredicate enough;
    private final AtomicLong nodes = new AtomicLong();
    private volatile @Nullable Range range;

    /** @param enough given the nodes so far, says whether to give up */
    public Effort(LongPredicate enough) {
        this.enough = enough;
    }

    public void count(long more) {
        nodes.addAndGet(more);
    }

    public long nodes() {
        return nodes.get();
    }

    public boolean isSpent() {
        return enough.test(nodes.get());
    }

    /** Keeps the narrowest bounds of the first margin that is asked for. */
    public void narrow(int atLeast, int atMost) {
        Range known = range;
        if (known == null || known.atLeast < known.atMost) {
            range = new Range(atLeast, atMost);
        }
    }

    public Optional<Range> range() {
        return Optional.ofNullable(range);
    }
}
