package dev.mancala.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mancala.rules.Game;
import dev.mancala.rules.Move;
import dev.mancala.rules.Rules;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("slow")
class OracleTest {
    private static final Budget UNLIMITED = Budget.unlimited();

    @ParameterizedTest
    @CsvSource({"kalah:seeds=3, 0", "kalah:seeds=3, 1", "american:seeds=3, 0", "american:seeds=3, 1"})
    void levelTenNeverGivesUpASeed(String rules, int player) {
        Solver judge = Solver.cold(2, 256 << 20);
        for (Game game = Game.start(Rules.parse(rules)); !game.isOver(); ) {
            boolean own = game.playerToMove() == player;
            Move move = Level.of(own ? 10 : 6).choose(game, 1);
            if (own) {
                Solution solution = judge.solveEveryMove(game, UNLIMITED);
                assertThat(solution.moves()).containsEntry(move, solution.margin());
            }
            game = game.play(move);
        }
    }

    @Test
    void whatItCannotProveInTimeItDoesNotAnswer() {
        assertThat(Oracle.shared().margin(Game.start(Rules.parse("kalah:seeds=6")), UNLIMITED.nodes(1_000)))
                .isEmpty();
        assertThat(Oracle.shared().margin(Game.start(Rules.parse("bao")), UNLIMITED))
                .isEmpty();
    }
}
