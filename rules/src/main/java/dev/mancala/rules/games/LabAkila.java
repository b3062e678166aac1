package dev.mancala.rules.games;

import dev.mancala.rules.Event;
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
import dev.mancala.rules.sowing.Feeding;
import dev.mancala.rules.sowing.Lap;
import dev.mancala.rules.sowing.Leftovers;
import java.util.List;

/** La'b Akila of Syria, as Stewart Culin learned it, with the run of captures going backwards. */
final class LabAkila extends EvenStart {
    private static final Option<Boolean> SINGLE_LAP = Option.toggle("single-lap");
    private static final Option<Boolean> RUN_STAYS_IN_ROW = Option.toggle("run-stays-in-row");
    private static final Option<Boolean> NO_FACING = Option.toggle("no-facing");

    static final Variant VARIANT = Variant.define("lab-akila", Variant.Difficulty.MEDIUM, LabAkila::new)
            .withOptions(SINGLE_LAP, RUN_STAYS_IN_ROW, NO_FACING)
            .alsoCalled("La’b Hakimi");

    private static final Reason TWO_OR_FOUR = new Reason("two-or-four");

    private final Lap lap = Lap.along(Circuit.ofPits(board));
    private final Settings settings;
    private final boolean relays;
    private final boolean staysInRow;
    private final boolean takesFacing;

    private LabAkila(Settings settings) {
        super(Boards.twoRows(7), 7);
        this.settings = settings;
        relays = !settings.get(SINGLE_LAP);
        staysInRow = settings.get(RUN_STAYS_IN_ROW);
        takesFacing = !settings.get(NO_FACING);
    }

    @Override
    public void play(Table table, Move move) {
        int last = lap.sow(table, move.pit());
        while (relays && table.seeds(last) > 1 && !isPrey(table, last) && Lap.mayGoOn(table)) {
            last = lap.sow(table, last);
        }
        int run = 0;
        for (int pit = last;
                isPrey(table, pit) && (!staysInRow || table.owner(pit) == table.owner(last));
                pit = lap.previous(table, pit)) {
            table.take(pit, table.mover(), TWO_OR_FOUR);
            run |= 1 << pit;
        }
        // Only now, since a facing pit may itself be part of the run.
        for (; takesFacing && run != 0; run &= run - 1) {
            table.take(board.facing(Integer.numberOfTrailingZeros(run)), table.mover(), TWO_OR_FOUR);
        }
    }

    private static boolean isPrey(Table table, int pit) {
        return table.seeds(pit) == 2 || table.seeds(pit) == 4;
    }

    @Override
    public void settle(Table table) {
        if (table.inPlay() <= 1) {
            Leftovers.OWNER.finish(table, Reason.TOO_FEW_SEEDS);
        } else {
            Feeding.passIfEmpty(table);
        }
    }

    @Override
    public List<Step> steps() {
        Step relaying = Step.of(SINGLE_LAP, settings);
        return List.of(
                Step.of("sow-round").showing(Examples::crossesOver),
                relays ? relaying.showing(Examples::relays) : relaying,
                Step.of(NO_FACING, settings)
                        .showing(play -> play.all(Event.Kind.CAPTURE).count() == (takesFacing ? 2 : 1)),
                Step.of(RUN_STAYS_IN_ROW, settings)
                        .showing(play -> play.all(Event.Kind.CAPTURE).count() > 2),
                Step.of("end"),
                Step.STALLED);
    }
}
