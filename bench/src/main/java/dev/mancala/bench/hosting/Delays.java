package dev.mancala.bench.hosting;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** How long things took, of those that were due from some moment on. */
final class Delays {
    private final List<Long> nanos = new ArrayList<>();
    private final long from;

    Delays(long from) {
        this.from = from;
    }

    void note(long due) {
        if (due >= from) {
            nanos.add(System.nanoTime() - due);
        }
    }

    int count() {
        return nanos.size();
    }

    /** One that was due and never done counts as the slowest. */
    String within(double share, int due) {
        Collections.sort(nanos);
        int rank = (int) Math.ceil(share * due) - 1;
        return rank < nanos.size() ? "%.0f ms".formatted(nanos.get(rank) / 1e6) : "never";
    }
}
