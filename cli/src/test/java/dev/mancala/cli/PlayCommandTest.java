package dev.mancala.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PlayCommandTest {
    @Test
    void aWholeGameCanComeFromAPipe() {
        Run run = Run.typing("1 2 3 4 5 6\n".repeat(100), "play kalah --level 2 --seed 1 --seat north");

        assertThat(run.status()).isZero();
        assertThat(run.out())
                .contains("One side ran out of seeds.")
                .containsPattern("(You win|South wins|It is a draw), \\d+ to \\d+");
    }

    @Test
    void undoTakesBackTheComputersReplyAndRedoRestoresIt() {
        Run undone = Run.typing("A\nundo\n", "play oware --seed 1");
        Run redone = Run.typing("A\nundo\nredo\n", "play oware --seed 1");

        assertThat(undone.out()).endsWith("Stopped at 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S\n");
        assertThat(redone.out()).containsPattern("Moves: A [a-f]\n$");
    }

    @Test
    void aBadLineIsExplainedAndTheGameGoesOn() {
        Run run = Run.typing("\uFEFFC\r\nC\r\n\r\nundone\r\nhint\r\nF\r\nquit\r\n", "play kalah --seat both");

        assertThat(run.err()).hasLineCount(2).contains("That pit is empty", "\"undone\" is not a move");
        assertThat(run.out()).contains("Try pit ").endsWith("Moves: C F\n");
    }
}
