package dev.mancala.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mancala.rules.Game;
import dev.mancala.rules.Rules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the solver says when its budget runs out part of the way. */
class PartialProofTest {
    private static final Game THREE_SEEDS = Game.from(Rules.parse("oware").position("0-0-0-0-1-1-0-0-0-0-0-1-22-23-S"));

    private final Solver solver = Solver.cold(1, Solver.LEAST_MEMORY);

    private Budget untilTheMarginIsProven() {
        return Budget.unlimited().until(() -> solver.progress().proven().equals("The margin is -4."));
    }

    @Test
    void aProvenMarginStandsWithoutItsWholeLine() {
        Solution solution = solver.solve(THREE_SEEDS, untilTheMarginIsProven());

        assertThat(solution.margin()).isEqualTo(-4);
        assertThat(solution.line()).hasSize(1);
        assertThat(solver.solve(THREE_SEEDS.play(solution.line().get(0)), Budget.unlimited())
                        .margin())
                .isEqualTo(4);
    }

    @Test
    void aProvenMarginIsNotCalledUnproven() {
        assertThatThrownBy(() -> solver.solveEveryMove(THREE_SEEDS, untilTheMarginIsProven()))
                .hasMessageStartingWith("The margin is -4. The value of each move is unknown");
    }

    @ParameterizedTest
    @CsvSource({"'', 38", "BADFDEBDF, 2"})
    void aWinIsProvenByTheSeedsThatOneTurnCanStore(String moves, int least) {
        Game game = Game.start(Rules.parse("avalanche")).play(moves);

        assertThatThrownBy(() -> solver.solve(game, Budget.unlimited().nodes(1_000)))
                .hasMessageStartingWith("South wins, by at least " + least + " and at most ");
    }
}
