package dev.mancala.rules.sowing;

import dev.mancala.rules.Reason;
import dev.mancala.rules.Table;

/** What is taken when the last seed falls in an empty pit of the mover's own. */
public enum FacingCapture {
    /** The facing seeds and the last seed, if there are facing seeds. */
    STANDARD,
    /** The same, but the last seed is taken even from opposite an empty pit. */
    EMPTY,
    /** Only the facing seeds. */
    OPPOSITE,
    NONE;

    /** Whether a move that ended in this hole meets the condition. */
    public static boolean landed(Table table, int last) {
        return !table.board().isStore(last) && table.seeds(last) == 1 && table.isOwn(last);
    }

    public void apply(Table table, int last) {
        if (this == NONE || !landed(table, last)) {
            return;
        }
        int facing = table.board().facing(last);
        if (this == OPPOSITE) {
            table.take(facing, table.mover(), Reason.FACING);
        } else if (table.seeds(facing) > 0) {
            table.take(facing, table.mover(), Reason.FACING_WITH_LAST);
            table.take(last, table.mover(), Reason.LAST_SEED);
        } else if (this == EMPTY) {
            table.take(last, table.mover(), Reason.LONE_SEED);
        }
    }
}
