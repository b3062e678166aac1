package dev.mancala.rules.games;

import dev.mancala.rules.Mark;
import dev.mancala.rules.Reason;
import dev.mancala.rules.Role;
import dev.mancala.rules.Settings;
import dev.mancala.rules.Table;
import dev.mancala.rules.board.Board;
import dev.mancala.rules.sowing.ClosingPits;
import dev.mancala.rules.sowing.EvenStart;
import dev.mancala.rules.sowing.Feeding;
import dev.mancala.rules.sowing.Rounds;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The games of two rows of seven whose matches close the pits that cannot be refilled. */
abstract class SevenPits extends EvenStart {
    static final int PITS = 7;

    final ClosingPits rounds;

    SevenPits(Board board, int seeds, ClosingPits.Opener opener, Settings settings) {
        super(board, seeds);
        rounds = new ClosingPits(board, seeds, opener, settings.get(Rounds.OPTION));
    }

    /** A round ends when the player to move has no seeds. */
    @Override
    public void settle(Table table) {
        if (!table.canMove()) {
            rounds.end(table, Feeding.whyStuck(table));
        }
    }

    @Override
    public final void endStalled(Table table) {
        rounds.end(table, Reason.STALLED);
    }

    @Override
    public final List<Mark> marks() {
        return rounds.marks();
    }

    @Override
    public final void check(Table table) {
        rounds.check(table);
    }

    @Override
    public final @Nullable Role role(Table table, int pit) {
        return rounds.role(table, pit);
    }
}
