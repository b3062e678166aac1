package org.example.tour;

import dev.mancala.rules.Move;
import dev.mancala.rules.Option;
import dev.mancala.rules.Reason;
import dev.mancala.rules.Settings;
import dev.mancala.rules.Table;
import dev.mancala.rules.Variant;
import dev.mancala.rules.board.Boards;
import dev.mancala.rules.sowing.Circuit;
import dev.mancala.rules.sowing.EvenStart;
import dev.mancala.rules.sowing.Lap;
import dev.mancala.rules.sowing.Leftovers;
import java.util.Map;

/** A game of our own, on five pits a side: a last seed that makes five takes them. */
final class Fives extends EvenStart {
    private static final Option<Integer> SEEDS = Option.number("seeds", 4, 2, 6);
    private static final Reason FIVE = new Reason("five");

    static final Variant VARIANT = Variant.define("fives", Variant.Difficulty.EASY, Fives::new)
            .withOptions(SEEDS)
            .withWords(Map.of("name", "Fives", "event.five", "High five, {who}!"));

    private final Lap lap = Lap.along(Circuit.ofPits(board));

    private Fives(Settings settings) {
        super(Boards.twoRows(5), settings.get(SEEDS));
    }

    @Override
    public void play(Table table, Move move) {
        int last = lap.sow(table, move.pit());
        if (table.seeds(last) == 5) {
            table.take(last, table.mover(), FIVE);
        }
    }

    @Override
    public void settle(Table table) {
        if (!table.canMove()) {
            Leftovers.OWNER.finish(table, Reason.EMPTY_ROW);
        }
    }
}
