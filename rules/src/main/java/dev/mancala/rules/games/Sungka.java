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
import dev.mancala.rules.sowing.ClosingPits;
import dev.mancala.rules.sowing.ExtraTurn;
import dev.mancala.rules.sowing.FacingCapture;
import dev.mancala.rules.sowing.Feeding;
import dev.mancala.rules.sowing.Lap;
import dev.mancala.rules.sowing.Rounds;
import java.util.List;

/** Sungka of the Philippines, after Wikimanqala and several Filipino descriptions. */
final class Sungka extends SevenPits {
    private static final Option<Boolean> EMPTY_CAPTURE = Option.toggle("empty-capture");

    static final Variant VARIANT = Variant.define("sungka", Variant.Difficulty.EASY, Sungka::new)
            .withOptions(EMPTY_CAPTURE, Rounds.OPTION)
            .alsoCalled("Sungkahan");

    private final Lap lap = Lap.along(Circuit.throughOwnStore(board)).skipping(rounds.closed());
    private final Settings settings;
    private final FacingCapture capture;

    private Sungka(Settings settings) {
        super(Boards.twoRows(PITS), 7, ClosingPits.Opener.LOSER, settings);
        this.settings = settings;
        capture = settings.get(EMPTY_CAPTURE) ? FacingCapture.EMPTY : FacingCapture.STANDARD;
    }

    @Override
    public void play(Table table, Move move) {
        int last = lap.sowWithRelays(table, move.pit());
        ExtraTurn.ifInStore(table, last);
        capture.apply(table, last);
    }

    @Override
    public void settle(Table table) {
        Feeding.passIfEmpty(table);
        super.settle(table);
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
                Step.of(EMPTY_CAPTURE, settings).showing(Examples.of(capture)),
                Step.of("play-out"),
                Step.of("opening"),
                rounds.step());
    }
}
