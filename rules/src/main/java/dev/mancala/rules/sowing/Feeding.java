package dev.mancala.rules.sowing;

import dev.mancala.rules.Move;
import dev.mancala.rules.Reason;
import dev.mancala.rules.Table;

/** The duty to leave seeds for an opponent who has none. */
public final class Feeding {
    private Feeding() {}

    /** Whether the opponent of the seat to move has no seeds. */
    public static boolean isDue(Table table) {
        return table.seedsOf(table.next(table.turn())) == 0;
    }

    /** Whether they would still have none after this move. */
    public static boolean starves(Table table, Move move) {
        return isDue(table) && table.trial(move).seedsOf(table.next(table.turn())) == 0;
    }

    /** A seat with no seeds passes, unless the board is empty. */
    public static void passIfEmpty(Table table) {
        if (table.seedsOf(table.turn()) == 0 && table.inPlay() > 0) {
            table.pass();
        }
    }

    /** Why the seat to move has no move. */
    public static Reason whyStuck(Table table) {
        if (table.inPlay() == 0) {
            return Reason.EMPTY_BOARD;
        }
        return table.seedsOf(table.turn()) == 0 ? Reason.EMPTY_ROW : Reason.CANNOT_FEED;
    }
}
