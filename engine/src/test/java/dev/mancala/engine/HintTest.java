package dev.mancala.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mancala.rules.Game;
import dev.mancala.rules.Rules;
import dev.mancala.rules.narration.Narrator;
import java.util.Locale;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HintTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            kpo                  |                                                  | Try pit .: “Towards pit .”\\. .*
            bao                  | f2:ccw c3:ccw d2:ccw c3:ccw e2:cw f3:ccw h2:ccw | Try “S[a-z]+”\\. .*
            """)
    void namesADirectionOrAChoice(String rulesText, String moves, String advice) {
        Rules rules = Rules.parse(rulesText);

        Hint hint = Hint.of(Game.start(rules).play(moves == null ? "" : moves));

        assertThat(hint.advice(Narrator.of(rules, Locale.ENGLISH), Locale.ENGLISH))
                .matches(advice);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            kalah    | 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S   | C | Try pit C. It ends in your store, so you move again.
            kalah    | 4-0-0-0-0-2-1-7-1-1-1-1-15-15-S | A | It wins 8 seeds. With best play you win by
            american | 1-0-0-0-3-1-0-0-0-0-0-0-22-21-S | E | It is your only move.
            kalah    | 1-0-0-0-9-0-1-0-0-0-3-3-15-16-S | E | another move could lose 10 seeds
            """)
    void namesTheMoveAndTheReason(String rulesText, String position, String move, String reason) {
        Rules rules = Rules.parse(rulesText);

        Hint hint = Hint.of(Game.from(rules.position(position)));

        assertThat(hint.move()).hasToString(move);
        assertThat(hint.advice(Narrator.of(rules, Locale.ENGLISH), Locale.ENGLISH))
                .contains(reason);
    }
}
