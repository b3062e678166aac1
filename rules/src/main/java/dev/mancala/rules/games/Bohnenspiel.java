package dev.mancala.rules.games;

import dev.mancala.rules.Move;
import dev.mancala.rules.Reason;
import dev.mancala.rules.Step;
import dev.mancala.rules.Table;
import dev.mancala.rules.Variant;
import dev.mancala.rules.board.Boards;
import dev.mancala.rules.sowing.Circuit;
import dev.mancala.rules.sowing.EvenStart;
import dev.mancala.rules.sowing.Lap;
import dev.mancala.rules.sowing.Leftovers;
import java.util.List;

/** Das Bohnenspiel, the German bean game, as Fritz Jahn described it. */
final class Bohnenspiel extends EvenStart {
    static final Variant VARIANT = Variant.define("bohnenspiel", Variant.Difficulty.EASY, settings -> new Bohnenspiel())
            .alsoCalled("Das Bohnenspiel", "The bean game");

    private static final Reason TWO_FOUR_SIX = new Reason("two-four-six");

    private final Lap lap = Lap.along(Circuit.ofPits(board));

    private Bohnenspiel() {
        super(Boards.twoRows(6), 6);
    }

    @Override
    public void play(Table table, Move move) {
        int pit = lap.sow(table, move.pit());
        while (table.seeds(pit) == 2 || table.seeds(pit) == 4 || table.seeds(pit) == 6) {
            table.take(pit, table.mover(), TWO_FOUR_SIX);
            pit = lap.previous(table, pit);
        }
    }

    @Override
    public void settle(Table table) {
        if (!table.canMove()) {
            Leftovers.OWNER.finish(table, Reason.EMPTY_ROW);
        }
    }

    @Override
    public List<Step> steps() {
        return List.of(
                Step.of("sow-round").showing(Examples::crossesOver),
                Step.of("capture").showing(Examples::captures),
                Step.of("run").showing(Examples::capturesSeveralPits),
                Step.of("end-without-seeds").showing(Examples::endsWithLeftovers),
                Step.STALLED);
    }
}
