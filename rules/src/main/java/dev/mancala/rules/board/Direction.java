package dev.mancala.rules.board;

import java.util.Locale;

/** A way round the board, as seen from above. */
public enum Direction {
    CCW,
    CW;

    /** As it is written in a move. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
