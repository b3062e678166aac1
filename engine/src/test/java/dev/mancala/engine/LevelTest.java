package dev.mancala.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mancala.rules.Game;
import dev.mancala.rules.InvalidInputException;
import dev.mancala.rules.Move;
import dev.mancala.rules.Rules;
import dev.mancala.rules.Variant;
import dev.mancala.rules.Variants;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LevelTest {
    static Stream<Variant> variants() {
        return Variants.all().stream();
    }

    @ParameterizedTest
    @MethodSource("variants")
    void everyLevelPlaysALegalMove(Variant variant) {
        Game game = Game.start(variant.rules());
        Budget brief = Budget.unlimited().nodes(5_000);

        assertThat(Level.all())
                .hasSize(10)
                .allSatisfy(level -> assertThat(level.choose(game, 1, brief))
                        .isIn(game.position().legalMoves()));
    }

    @Test
    void aSeedRepeatsAGameAndAnotherSeedVariesIt() {
        assertThat(selfPlay(7)).isEqualTo(selfPlay(7)).isNotEqualTo(selfPlay(8));
    }

    @Test
    void belowTheTopNoLevelWinsBeforeTheOtherPlayerMoves() {
        Game game = Game.start(Rules.parse("avalanche"));
        while (game.playerToMove() == 0 && !game.isOver()) {
            game = game.play(Level.of(9).choose(game, 1));
        }

        assertThat(game.position().stores().get(0)).isLessThanOrEqualTo(24);
    }

    @Test
    void aGameWithoutAScoreIsWonAtOnceWhenItCanBe() {
        Game whole = Game.start(Rules.parse("bao-kujifunza"));
        while (!whole.isOver()) {
            whole = whole.play(Collections.min(whole.position().legalMoves(), Comparator.comparing(Move::toString)));
        }
        Game lastMove = whole.at(whole.ply() - 1);

        assertThat(lastMove.play(Level.of(9).choose(lastMove, 1)).position().outcome())
                .isEqualTo(whole.position().outcome());
    }

    @Test
    void aStrongLevelTakesThePieAfterAStrongOpening() {
        Game game = Game.start(Rules.parse("kalah:pie=on")).play("C F");

        assertThat(Level.of(9).choose(game, 1)).hasToString("swap");
    }

    @ParameterizedTest
    @ValueSource(strings = {"level:0", "level:11", "level:2.5", "level:"})
    void refusesALevelThatDoesNotExist(String text) {
        assertThatThrownBy(() -> Level.parse(text))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("1 to 10");
    }

    private static List<Move> selfPlay(long seed) {
        Game game = Game.start(Rules.parse("kalah"));
        while (!game.isOver()) {
            game = game.play(Level.of(6).choose(game, seed));
        }
        return game.moves();
    }
}
