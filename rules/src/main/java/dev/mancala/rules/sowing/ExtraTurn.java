package dev.mancala.rules.sowing;

import dev.mancala.rules.Reason;
import dev.mancala.rules.Table;

/** The reward for ending in one's own store. */
public final class ExtraTurn {
    private ExtraTurn() {}

    public static void ifInStore(Table table, int last) {
        if (table.board().isStore(last)) {
            table.moveAgain(Reason.LAST_IN_STORE);
        }
    }
}
