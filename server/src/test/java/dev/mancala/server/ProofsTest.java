package dev.mancala.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mancala.engine.Budget;
import dev.mancala.engine.Solution;
import dev.mancala.engine.Solver;
import dev.mancala.rules.Game;
import dev.mancala.rules.Rules;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class ProofsTest extends RunningServer {
    @Test
    void aValueIsGivenForAnyPlyOfAGame() {
        String game = me.start(TWO_PEOPLE);
        me.move(game, 0, "A");

        assertThat(me.get(game + "/value?ply=0").text("/margin")).isEqualTo("8");
        assertThat(me.get(game + "/value").text("/margin")).isEqualTo("14");
        assertThat(me.get(game + "/value").text("/text")).endsWith("wins by 14 with best play.");
        assertThat(me.get(game + "/value?ply=2").status()).isEqualTo(400);
    }

    @Test
    void whatIsNotProvenHasNoValue() {
        Browser.Reply reply = me.get(me.start(AGAINST_COMPUTER) + "/value");

        assertThat(reply.status()).isEqualTo(200);
        assertThat(reply.json().get("margin").isNull()).isTrue();
        assertThat(reply.json().get("text").isNull()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"kalah:seeds=3", "american:seeds=3", "kalah:pits=4,seeds=3,capture=none"})
    void aFairStartIsADraw(String rules) {
        String start = me.get("/api/rules/" + rules + "/fair-start").text("/position");

        Solution solved =
                Solver.cold(2, 256 << 20).solve(Game.from(Rules.parse(rules).position(start)), Budget.unlimited());

        assertThat(solved.margin()).isZero();
        assertThat(start).endsWith("-0-0-S");
    }

    @Test
    void aGameThatCannotBeSolvedHasNoFairStart() {
        assertThat(me.get("/api/rules/oware/fair-start").status()).isEqualTo(404);
    }
}
