package dev.mancala.rules.games;

import dev.mancala.rules.Event;
import dev.mancala.rules.Mark;
import dev.mancala.rules.Move;
import dev.mancala.rules.Option;
import dev.mancala.rules.Reason;
import dev.mancala.rules.Settings;
import dev.mancala.rules.Stall;
import dev.mancala.rules.Step;
import dev.mancala.rules.Table;
import dev.mancala.rules.Variant;
import dev.mancala.rules.board.Boards;
import dev.mancala.rules.board.Seat;
import dev.mancala.rules.sowing.Circuit;
import dev.mancala.rules.sowing.EvenStart;
import dev.mancala.rules.sowing.ExtraTurn;
import dev.mancala.rules.sowing.FacingCapture;
import dev.mancala.rules.sowing.Lap;
import dev.mancala.rules.sowing.Leftovers;
import dev.mancala.rules.sowing.OnPoints;
import dev.mancala.rules.sowing.Rounds;
import java.util.List;

/** Turkish Mangala under the modern tournament rules, as Turkish newspapers print them. */
final class Mangala extends EvenStart {
    private static final Option<Boolean> CAPTURER_KEEPS_ROW = Option.toggle("capturer-keeps-row");

    static final Variant VARIANT = Variant.define("mangala", Variant.Difficulty.EASY, Mangala::new)
            .withOptions(CAPTURER_KEEPS_ROW, Rounds.OPTION)
            .alsoCalled("Turkish Mangala", "Köçürme");

    private static final int SEEDS = 4;

    private final Lap lap = Lap.along(Circuit.throughOwnStore(board)).leavingOne();
    private final Settings settings;
    private final boolean capturerKeepsRow;
    private final OnPoints rounds;

    private Mangala(Settings settings) {
        super(Boards.twoRows(6), SEEDS);
        this.settings = settings;
        capturerKeepsRow = settings.get(CAPTURER_KEEPS_ROW);
        rounds = new OnPoints(board, SEEDS, settings.get(Rounds.OPTION));
    }

    @Override
    public void play(Table table, Move move) {
        int last = lap.sow(table, move.pit());
        ExtraTurn.ifInStore(table, last);
        if (!board.isStore(last) && !table.isOwn(last) && table.seeds(last) % 2 == 0) {
            table.take(last, table.mover(), Reason.EVEN);
        } else {
            FacingCapture.STANDARD.apply(table, last);
        }
        // The opponent had seeds when the move began, so only a capture can have emptied their row.
        if (capturerKeepsRow && table.seedsOf(table.next(table.mover())) == 0) {
            table.sweep();
        }
    }

    @Override
    public void settle(Table table) {
        if (table.seedsOf(Seat.SOUTH) == 0 || table.seedsOf(Seat.NORTH) == 0) {
            Leftovers.FINISHER.share(table);
            rounds.end(table, Reason.EMPTY_ROW);
        }
    }

    /** Every move brings a seed nearer a store. */
    @Override
    public Stall stall() {
        return Stall.IMPOSSIBLE;
    }

    /** Seeds on one's own side go to whoever runs out first, so they count for nothing. */
    @Override
    public int prospects(Table table, int seat) {
        return 0;
    }

    @Override
    public int verdict(Table table, int margin) {
        return rounds.verdict(table, margin);
    }

    @Override
    public List<Mark> marks() {
        return rounds.marks();
    }

    @Override
    public void check(Table table) {
        rounds.check(table);
    }

    @Override
    public List<Step> steps() {
        return List.of(
                Step.of("sow").showing(Examples::passesThroughStore),
                Step.of("extra-turn").showing(Reason.LAST_IN_STORE),
                Step.of("even").showing(Reason.EVEN),
                Step.of("capture.standard").showing(Reason.FACING_WITH_LAST),
                Step.of(CAPTURER_KEEPS_ROW, settings)
                        .showing(play -> Examples.endsWithLeftovers(play) && play.has(Event.Kind.CAPTURE)),
                rounds.step());
    }
}
