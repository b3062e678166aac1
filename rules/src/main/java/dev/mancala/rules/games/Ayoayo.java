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
import dev.mancala.rules.sowing.Feeding;
import dev.mancala.rules.sowing.Lap;
import dev.mancala.rules.sowing.Leftovers;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Ayoayo of the Yoruba, after John Pratt's rules. */
final class Ayoayo extends EvenStart {
    private static final Option<Boolean> TAKE_LAST_SEED = Option.toggle("take-last-seed");

    static final Variant VARIANT = Variant.define("ayoayo", Variant.Difficulty.MEDIUM, Ayoayo::new)
            .withOptions(TAKE_LAST_SEED)
            .alsoCalled("Tampoduo");

    private final Lap lap = Lap.along(Circuit.ofPits(board)).skippingOrigin();
    private final Settings settings;
    private final FacingCapture capture;

    private Ayoayo(Settings settings) {
        super(Boards.twoRows(6), 4);
        this.settings = settings;
        capture = settings.get(TAKE_LAST_SEED) ? FacingCapture.STANDARD : FacingCapture.OPPOSITE;
    }

    @Override
    public @Nullable Reason objection(Table table, Move move) {
        return Feeding.starves(table, move) ? Reason.MUST_FEED : null;
    }

    @Override
    public void play(Table table, Move move) {
        capture.apply(table, lap.sowWithRelays(table, move.pit()));
    }

    @Override
    public void settle(Table table) {
        if (!table.canMove()) {
            Leftovers.OWNER.finish(table, Feeding.whyStuck(table));
        }
    }

    @Override
    public List<Step> steps() {
        return List.of(
                Step.of("sow-round").showing(Examples::crossesOver),
                Step.of("relay").showing(Examples::relays),
                Step.of(TAKE_LAST_SEED, settings).showing(Examples.of(capture)),
                Step.of("origin.skip").showing(Reason.SKIPPED_ORIGIN),
                Step.of("feed").showingRefusal(Reason.MUST_FEED),
                Step.of("end-without-move").showing(Examples::endsWithLeftovers),
                Step.STALLED);
    }
}
