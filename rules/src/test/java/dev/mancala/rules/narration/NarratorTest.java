package dev.mancala.rules.narration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mancala.rules.Game;
import dev.mancala.rules.Play;
import dev.mancala.rules.Position;
import dev.mancala.rules.Rules;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NarratorTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            kalah    | 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S   | C | You sowed 4 seeds from pit C. Your last seed landed in your store, so you move again.
            american | 4-0-0-0-0-2-1-5-1-1-1-1-15-15-S | A | You sowed 4 seeds from pit A. Your last seed landed in an empty pit, so you take the 5 opposite.
            kalah    | 0-0-0-0-0-1-0-0-2-0-0-3-20-19-S | F | You sowed 1 seed from pit F. You ran out of seeds. Leftover seeds: 5 to North. North wins, 24 to 21.
            oware    | 1-0-0-0-0-2-1-2-0-0-0-0-21-21-S | F | You sowed 2 seeds from pit F. That would take every seed on the other side, so nothing is taken.
            oware    | 1-2-4-0-0-0-1-0-0-0-0-2-19-19-N | f | North sowed 2 seeds from pit f. North’s last seed made 2 or 3 on the other side, so North takes 5 seeds.
            """)
    void tellsAMove(String rulesText, String position, String move, String sentence) {
        Rules rules = Rules.parse(rulesText);
        Play play = Game.from(rules.position(position)).play(move).lastPlay();

        assertThat(Narrator.of(rules, Locale.ENGLISH).addressing(0).tell(play)).isEqualTo(sentence);
    }

    @Test
    void tellsTheEndOfARound() {
        Rules rules = Rules.parse("nam-nam:rounds=conquest");
        Play play = Game.from(rules.position("0-0-0-0-0-1-3-0-2-2-0-0-20-20-S"))
                .play("F")
                .lastPlay();

        assertThat(Narrator.of(rules, Locale.ENGLISH).caption(play)).endsWith("South wins the round, 28 to 20.");
    }

    @Test
    void aMatchOnPointsIsNotToldByItsLastGamesSeeds() {
        Rules rules = Rules.parse("mangala:rounds=2");
        Position end = rules.position("0-0-0-0-0-0-0-0-0-0-0-0-37-11-S;round=2;north-points=1");
        Narrator narrator = Narrator.of(rules, Locale.ENGLISH);

        assertThat(narrator.result(end)).isEqualTo("It is a draw, 1 to 1 on points.");
        assertThat(narrator.remarks(end)).containsExactly("Round 2 of 2", "South (1), North (1)");
    }

    @Test
    void aMoveToldUncountedGivesNoNumberAway() {
        Rules rules = Rules.parse("oware");
        Play play = Game.from(rules.position("1-2-4-0-0-0-1-0-0-0-0-2-19-19-N"))
                .play("f")
                .lastPlay();

        assertThat(Narrator.of(rules, Locale.ENGLISH).uncounted(play)).isEqualTo("North chose pit f. North captures.");
    }

    @Test
    void oneCapturedSeedIsNotThem() {
        Rules rules = Rules.parse("bao");
        Game game =
                Game.from(rules.position("0-0-0-0-0-0-0-0-0-0-0-0-6-2-2-0-0-2-2-6-0-0-1-0-0-0-0-0-0-0-0-0-22-21-S"));
        Play play = game.preview(game.position().legalMoves().get(0));

        assertThat(Narrator.of(rules, Locale.ENGLISH).addressing(0).caption(play))
                .isEqualTo("You capture and sow 1 seed from the other side.");
    }

    @Test
    void foreseesAndRefuses() {
        Rules rules = Rules.parse("american");
        Narrator narrator = Narrator.of(rules, Locale.ENGLISH).addressing(0).numberingPits();
        Position starving = rules.position("1-0-0-0-3-1-0-0-0-0-0-0-22-21-S");

        assertThat(narrator.foresee(Game.start(rules).play("C").lastPlay())).isEqualTo("ends in your store");
        assertThat(narrator.foresee(Game.start(rules).play("E").lastPlay())).isEqualTo("ends in North’s pit 2");
        assertThat(narrator.objection(starving, starving.move("A"))).contains("You must give North a seed.");
    }

    @Test
    void aNameIsNeverReadAsABlank() {
        Rules rules = Rules.parse("kalah");
        Narrator narrator = Narrator.of(rules, Locale.ENGLISH).calling(List.of("{pit} $1", "N"));

        assertThat(narrator.tell(Game.start(rules).play("A").lastPlay())).startsWith("{pit} $1 sowed");
    }
}
