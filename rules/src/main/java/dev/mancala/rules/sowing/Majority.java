package dev.mancala.rules.sowing;

import dev.mancala.rules.Table;
import dev.mancala.rules.board.Seat;

/** The early end of a game that one player can no longer lose. */
public final class Majority {
    private Majority() {}

    /** Whether either of two stores holds more than half of all the seeds. */
    public static boolean reached(Table table) {
        return Math.abs(table.store(Seat.SOUTH) - table.store(Seat.NORTH)) > table.inPlay();
    }
}
