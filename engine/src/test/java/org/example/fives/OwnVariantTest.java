package org.example.fives;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mancala.engine.Level;
import dev.mancala.rules.Game;
import dev.mancala.rules.Move;
import dev.mancala.rules.Option;
import dev.mancala.rules.Reason;
import dev.mancala.rules.Rules;
import dev.mancala.rules.Settings;
import dev.mancala.rules.Table;
import dev.mancala.rules.Variant;
import dev.mancala.rules.Variants;
import dev.mancala.rules.board.Boards;
import dev.mancala.rules.narration.Narrator;
import dev.mancala.rules.sowing.Circuit;
import dev.mancala.rules.sowing.EvenStart;
import dev.mancala.rules.sowing.Lap;
import dev.mancala.rules.sowing.Leftovers;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What a user of the library does, from outside its packages. */
class OwnVariantTest {
    /** A last seed that makes five takes them. */
    static final class Fives extends EvenStart {
        static final Option<Integer> SEEDS = Option.number("seeds", 3, 2, 6);
        static final Reason FIVE = new Reason("five");

        private final Lap lap = Lap.along(Circuit.ofPits(board));

        Fives(Settings settings) {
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

    private static final Variant FIVES =
            Variant.define("fives", Variant.Difficulty.EASY, Fives::new).withOptions(Fives.SEEDS);

    @Test
    void onceRegisteredItIsReadByNameAndTheComputerPlaysIt() {
        Variants.register(FIVES.alsoCalled("Cinq"));
        Game game = Game.start(Rules.parse("Cinq:seeds=4"));

        while (!game.isOver()) {
            game = game.play(Level.of(game.playerToMove() == 0 ? 1 : 7).choose(game, 1));
        }

        assertThat(game.rules()).hasToString("fives:seeds=4");
        assertThat(game.position().outcome().orElseThrow().winners()).containsExactly(1);
        assertThatThrownBy(() -> Variants.register(FIVES)).hasMessageContaining("already a game called fives");
    }

    @Test
    void theNarratorUsesItsWordsOrElseGeneralOnes() {
        assertThat(firstCapture(FIVES)).isEqualTo("South takes 5 seeds.");
        assertThat(firstCapture(FIVES.withWords(Map.of("event.five", "High five, {who}!"))))
                .isEqualTo("High five, South!");
    }

    private static String firstCapture(Variant variant) {
        Rules rules = variant.rules().with("seeds", "4");
        return Narrator.of(rules, Locale.ENGLISH)
                .caption(Game.start(rules).play("A").lastPlay());
    }
}
