package dev.mancala.rules.games;

import dev.mancala.rules.Move;
import dev.mancala.rules.Reason;
import dev.mancala.rules.Step;
import dev.mancala.rules.Table;
import dev.mancala.rules.Variant;
import dev.mancala.rules.board.Boards;
import dev.mancala.rules.board.Seat;
import dev.mancala.rules.sowing.Circuit;
import dev.mancala.rules.sowing.EvenStart;
import dev.mancala.rules.sowing.ExtraTurn;
import dev.mancala.rules.sowing.Lap;
import dev.mancala.rules.sowing.Leftovers;
import java.util.List;

/** Kalah with relays and no captures, as the CMancala program plays it. */
final class Avalanche extends EvenStart {
    static final Variant VARIANT = Variant.define("avalanche", Variant.Difficulty.EASY, settings -> new Avalanche())
            .alsoCalled("Avalanche Mancala");

    private final Lap lap = Lap.along(Circuit.throughOwnStore(board));

    private Avalanche() {
        super(Boards.twoRows(6), 4);
    }

    @Override
    public void play(Table table, Move move) {
        ExtraTurn.ifInStore(table, lap.sowWithRelays(table, move.pit()));
    }

    @Override
    public void settle(Table table) {
        if (table.seedsOf(Seat.SOUTH) == 0 || table.seedsOf(Seat.NORTH) == 0) {
            Leftovers.OWNER.finish(table, Reason.EMPTY_ROW);
        }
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
                Step.of("end.either-row").showing(Examples::endsWithLeftovers),
                Step.of("leftovers.owner"),
                Step.of("opening"));
    }
}
