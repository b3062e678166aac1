package dev.mancala.rules.games;

import dev.mancala.rules.Mechanics;
import dev.mancala.rules.Move;
import dev.mancala.rules.Option;
import dev.mancala.rules.Reason;
import dev.mancala.rules.Settings;
import dev.mancala.rules.Stall;
import dev.mancala.rules.Step;
import dev.mancala.rules.Table;
import dev.mancala.rules.Variant;
import dev.mancala.rules.board.Boards;
import dev.mancala.rules.sowing.Circuit;
import dev.mancala.rules.sowing.EvenStart;
import dev.mancala.rules.sowing.ExtraTurn;
import dev.mancala.rules.sowing.FacingCapture;
import dev.mancala.rules.sowing.Feeding;
import dev.mancala.rules.sowing.Lap;
import dev.mancala.rules.sowing.Leftovers;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Kalah, as William Champion sold it in the 1950s, with the house rules that families have added since. */
final class Kalah extends EvenStart {
    enum Origin {
        SOW,
        SKIP
    }

    enum End {
        EITHER_ROW,
        MOVER,
        FEEDING
    }

    private static final Option<FacingCapture> CAPTURE = Option.choice("capture", FacingCapture.STANDARD);
    private static final Option<Origin> ORIGIN = Option.choice("origin", Origin.SOW);
    private static final Option<End> END = Option.choice("end", End.EITHER_ROW);
    private static final Option<Leftovers> LEFTOVERS = Option.choice("leftovers", Leftovers.OWNER);
    private static final Option<Boolean> PIE = Option.toggle("pie");

    static final Variant VARIANT = Variant.define("kalah", Variant.Difficulty.EASY, Kalah::of)
            .withOptions(Sizes.PITS, Sizes.SEEDS, CAPTURE, ORIGIN, END, LEFTOVERS, PIE)
            .alsoCalled("Mancala", "Kalaha");

    private final Settings settings;

    private final Lap lap;
    private final FacingCapture capture;
    private final End end;
    private final Leftovers leftovers;

    private Kalah(Settings settings) {
        super(Boards.twoRows(settings.get(Sizes.PITS)), settings.get(Sizes.SEEDS));
        this.settings = settings;
        Lap plain = Lap.along(Circuit.throughOwnStore(board));
        lap = settings.get(ORIGIN) == Origin.SKIP ? plain.skippingOrigin() : plain;
        capture = settings.get(CAPTURE);
        end = settings.get(END);
        leftovers = settings.get(LEFTOVERS);
    }

    static Mechanics of(Settings settings) {
        Kalah kalah = new Kalah(settings);
        return settings.get(PIE) ? new PieRule(kalah) : kalah;
    }

    @Override
    public @Nullable Reason objection(Table table, Move move) {
        return end == End.FEEDING && Feeding.starves(table, move) ? Reason.MUST_FEED : null;
    }

    @Override
    public boolean allowsEveryPit(Table table) {
        return end != End.FEEDING || !Feeding.isDue(table);
    }

    @Override
    public void play(Table table, Move move) {
        int last = lap.sow(table, move.pit());
        ExtraTurn.ifInStore(table, last);
        capture.apply(table, last);
    }

    @Override
    public void settle(Table table) {
        if (end == End.FEEDING) {
            Feeding.passIfEmpty(table);
        }
        if (!table.canMove()) {
            leftovers.finish(table, Feeding.whyStuck(table));
        } else if (end == End.EITHER_ROW && table.seedsOf(table.next(table.turn())) == 0) {
            leftovers.finish(table, Reason.EMPTY_ROW);
        }
    }

    @Override
    public Stall stall() {
        return Stall.IMPOSSIBLE;
    }

    @Override
    public List<Step> steps() {
        return List.of(
                Step.of("sow-through-store").showing(Examples::passesThroughStore),
                Step.of("extra-turn").showing(Reason.LAST_IN_STORE),
                Step.of(CAPTURE, settings).showing(Examples.of(capture)),
                Step.of(ORIGIN, settings).showing(Examples::comesRound),
                end == End.FEEDING
                        ? Step.of(END, settings).showingRefusal(Reason.MUST_FEED)
                        : Step.of(END, settings).showing(Reason.EMPTY_ROW),
                Step.of(LEFTOVERS, settings).showing(Examples::endsWithLeftovers));
    }
}
