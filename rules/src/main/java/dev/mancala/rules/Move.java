package dev.mancala.rules;

import org.jspecify.annotations.Nullable;

/** One decision by one player: a pit to sow, or a word such as {@code swap}. */
public final class Move {
    private static final int NO_PIT = -1;

    private final String text;
    private final int pit;

    Move(String text, int pit) {
        this.text = text;
        this.pit = pit;
    }

    /** A move that names no pit, for a variant to list in {@link Mechanics#words}. */
    public static Move word(String text) {
        return new Move(text, NO_PIT);
    }

    public boolean isWord() {
        return pit == NO_PIT;
    }

    /** The index of the pit that it sows, or -1 for a word. */
    public int pit() {
        return pit;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Move move && pit == move.pit && text.equals(move.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    /** The move in notation. */
    @Override
    public String toString() {
        return text;
    }
}
