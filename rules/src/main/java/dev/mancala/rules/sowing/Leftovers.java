package dev.mancala.rules.sowing;

import dev.mancala.rules.Reason;
import dev.mancala.rules.Table;

/** Who gets the seeds still on the board when the game ends. */
public enum Leftovers {
    OWNER,
    /** The other player, whose row is empty. */
    FINISHER,
    NONE;

    /** Shares them out and ends the game. */
    public void finish(Table table, Reason reason) {
        share(table);
        table.finish(reason);
    }

    public void share(Table table) {
        if (this == OWNER) {
            table.sweep();
        } else if (this == FINISHER) {
            for (int pit = 0; pit < table.board().pits(); pit++) {
                table.award(pit, table.seeds(pit), table.next(table.owner(pit)));
            }
        }
    }
}
