package dev.mancala.rules.games;

import dev.mancala.rules.Move;
import dev.mancala.rules.Option;
import dev.mancala.rules.Reason;
import dev.mancala.rules.Settings;
import dev.mancala.rules.Step;
import dev.mancala.rules.Table;
import dev.mancala.rules.Variant;
import dev.mancala.rules.board.Boards;
import dev.mancala.rules.sowing.Circuit;
import dev.mancala.rules.sowing.EvenStart;
import dev.mancala.rules.sowing.FacingCapture;
import dev.mancala.rules.sowing.Lap;
import dev.mancala.rules.sowing.Leftovers;
import java.util.List;

/** Endodoi of the Maasai, after Wikipedia and Board and Pieces. */
final class Endodoi extends EvenStart {
    private static final Option<Integer> PITS = Option.number("pits", 6, 6, 12);
    private static final Option<Integer> SEEDS = Option.number("seeds", 4, 3, 6);

    static final Variant VARIANT = Variant.define("endodoi", Variant.Difficulty.EASY, Endodoi::new)
            .withOptions(PITS, SEEDS)
            .alsoCalled("Endoidoi");

    private final Lap lap = Lap.along(Circuit.ofPits(board));

    private Endodoi(Settings settings) {
        super(Boards.twoRows(settings.get(PITS)), settings.get(SEEDS));
    }

    @Override
    public void play(Table table, Move move) {
        int last = lap.sowWithRelays(table, move.pit());
        FacingCapture.STANDARD.apply(table, last);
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
                Step.of("relay").showing(Examples::relays),
                Step.of("capture.standard").showing(Examples.of(FacingCapture.STANDARD)),
                Step.of("end-without-seeds").showing(Examples::endsWithLeftovers),
                Step.STALLED);
    }
}
