package dev.mancala.rules.games;

import dev.mancala.rules.Move;
import dev.mancala.rules.Reason;
import dev.mancala.rules.Settings;
import dev.mancala.rules.Step;
import dev.mancala.rules.Table;
import dev.mancala.rules.Variant;
import dev.mancala.rules.board.Boards;
import dev.mancala.rules.sowing.Circuit;
import dev.mancala.rules.sowing.ClosingPits;
import dev.mancala.rules.sowing.ExtraTurn;
import dev.mancala.rules.sowing.FacingCapture;
import dev.mancala.rules.sowing.Lap;
import dev.mancala.rules.sowing.Rounds;
import java.util.List;

/** Congkak of Malaysia and Indonesia, after several Malaysian descriptions. It is sown clockwise. */
final class Congkak extends SevenPits {
    static final Variant VARIANT = Variant.define("congkak", Variant.Difficulty.EASY, Congkak::new)
            .withOptions(Rounds.OPTION)
            .alsoCalled("Congklak", "Dakon");

    private final Lap lap = Lap.along(Circuit.throughOwnStore(board)).skipping(rounds.closed());

    private Congkak(Settings settings) {
        super(Boards.twoRowsClockwise(PITS), 7, ClosingPits.Opener.LOSER, settings);
    }

    @Override
    public void play(Table table, Move move) {
        int last = lap.sowWithRelays(table, move.pit());
        ExtraTurn.ifInStore(table, last);
        FacingCapture.EMPTY.apply(table, last);
    }

    @Override
    public boolean favoursOpener() {
        return true;
    }

    @Override
    public List<Step> steps() {
        return List.of(
                Step.of("sow-through-store").showing(Examples::passesThroughStore),
                Step.of("extra-turn").showing(Reason.LAST_IN_STORE),
                Step.of("relay-through-store").showing(Examples::relays),
                Step.of("capture.empty").showing(Examples.of(FacingCapture.STANDARD)),
                Step.of("end-without-seeds").showing(Examples::endsWithLeftovers),
                Step.of("opening"),
                rounds.step());
    }
}
