package dev.mancala.engine.tournament;

import java.util.Arrays;

/** Positions whose parents have yet to hear of a change. A stack, so that a long chain needs no deep recursion. */
final class Backlog {
    private long[] rows = new long[64];
    private int size;

    void add(long moving, long waiting) {
        if (size == rows.length) {
            rows = Arrays.copyOf(rows, 2 * size);
        }
        rows[size++] = moving;
        rows[size++] = waiting;
    }

    /** The visitor may add more. */
    void drain(Layer.Visitor visitor) {
        while (size > 0) {
            size -= 2;
            visitor.visit(rows[size], rows[size + 1], OwareTablebase.place(rows[size], rows[size + 1]));
        }
    }
}
