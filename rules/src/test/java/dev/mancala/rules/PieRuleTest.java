package dev.mancala.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mancala.rules.board.Seat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PieRuleTest {
    private final Game start = Game.start(Rules.parse("kalah:pie=on"));

    @Test
    void theOfferOpensOnlyAfterSouthsWholeFirstTurn() {
        assertThat(start.play("C").position().legalMoves()).map(Move::toString).doesNotContain("swap");
        assertThat(start.play("C F").position().legalMoves())
                .map(Move::toString)
                .contains("swap");
        assertThat(start.play("C F").position().toString()).endsWith("-N;pie=open");
    }

    @Test
    void aSwapChangesThePlayersAndNotTheBoard() {
        Game before = start.play("C F");
        Game after = before.play("swap");

        assertThat(after.position().pits()).isEqualTo(before.position().pits());
        assertThat(after.position().turn()).isEqualTo(Seat.NORTH);
        assertThat(List.of(before.playerToMove(), after.playerToMove())).containsExactly(1, 0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"swap", "A swap swap", "A c swap", "A a B swap"})
    void thereIsOneChanceToSwap(String moves) {
        assertThatThrownBy(() -> start.play(moves)).hasMessageContaining("only straight after the first turn");
    }

    @Test
    void aSwapDoesNotSaveAPlayerWithNoSeeds() {
        Rules rules = Rules.parse("kalah:pie=on,end=mover");

        assertThat(rules.position("1-1-0-0-0-0-0-0-0-0-0-0-0-0-N;pie=open").isOver())
                .isTrue();
    }
}
