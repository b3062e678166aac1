package dev.mancala.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mancala.engine.general.Evaluation;
import dev.mancala.engine.review.Reviewer;
import dev.mancala.engine.search.ScoredLine;
import dev.mancala.rules.Game;
import dev.mancala.rules.Outcome;
import dev.mancala.rules.Rules;
import dev.mancala.rules.SearchBoard;
import dev.mancala.rules.narration.Narrator;
import dev.mancala.rules.record.GameRecord;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The last game of a Mangala match, whose margin does not say who wins the match. */
class MatchOnPointsTest {
    private static final Rules RULES = Rules.parse("mangala:rounds=3");
    private static final Narrator NARRATOR = Narrator.of(RULES, Locale.ENGLISH);
    private static final String SOUTH_LEADS_BY_14 = "0-0-0-0-0-1-1-0-0-0-0-0-30-16-S";

    private static String points(double south) {
        return (";round=3;south-points=" + south + ";north-points=" + (2 - south)).replace(".0", "");
    }

    private static Game lastGame(String layout, double southPoints) {
        return Game.from(RULES.position(layout + points(southPoints)));
    }

    @ParameterizedTest
    @CsvSource({"0, 0-1, false", "0.5, 1/2-1/2, false", "1, 1-0, true"})
    void theRecordAndTheHintGoByPoints(double southPoints, String result, boolean promisesAWin) {
        Game game = lastGame(SOUTH_LEADS_BY_14, southPoints);

        assertThat(GameRecord.of(Map.of(), game.play("F")).toString()).contains("[Result \"" + result + "\"]");
        assertThat(Hint.of(game).advice(NARRATOR, Locale.ENGLISH).contains("you win"))
                .isEqualTo(promisesAWin);
    }

    @Test
    void theVerdictOnAMarginIsHowTheMatchEnds() {
        Random random = new Random(1);
        for (int i = 0; i < 200; i++) {
            Game game = lastGame("1-2-0-1-2-1-1-0-2-1-2-1-17-17-" + (i % 2 == 0 ? "S" : "N"), i % 5 / 2.0);
            Game end = game;
            while (!end.isOver()) {
                end = end.play(Level.of(1 + i % 3).choose(end, random.nextLong()));
            }
            Outcome outcome = end.position().outcome().orElseThrow();
            for (Game stage : new Game[] {game, end}) {
                int seat = stage.position().turn();
                int margin = end.position().stores().get(seat)
                        - end.position().stores().get(1 - seat);

                assertThat(stage.position().verdict(margin))
                        .isEqualTo(outcome.isDraw() ? 0 : outcome.winners().contains(seat) ? 1 : -1);
            }
        }
    }

    @Test
    void aDrawnMatchIsTheBestEndForWhoeverTrailsAndTheWorstForWhoeverLeads() {
        SearchBoard drawn = new SearchBoard(lastGame(SOUTH_LEADS_BY_14, 0.5).play("F"));

        assertThat(Evaluation.PLAY_TO_WIN.isWin(Evaluation.PLAY_TO_WIN.result(drawn, 0)))
                .isTrue();
        assertThat(Evaluation.PLAY_TO_WIN.isWin(-Evaluation.PLAY_TO_WIN.result(drawn, 1)))
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource({"1, BLUNDER, a win into a loss", "1.5, MISTAKE, a win into a draw", "0.5, MISTAKE, a draw into a loss"})
    void aReviewSaysWhatAMoveDidToTheMatch(double southPoints, Remark.Grade grade, String harm) {
        Game game = lastGame("0-0-0-1-0-2-1-0-0-0-0-2-23-19-S", southPoints);
        Analysis all = Analysis.of(game, Budget.unlimited());
        Remark remark = new Remark(new Reviewer.Comparison(game, scored(all, 1), scored(all, 0), all.isExact()));

        assertThat(remark.grade()).isEqualTo(grade);
        assertThat(remark.harm(NARRATOR, Locale.ENGLISH)).contains(harm);
        assertThat(remark.chance()).isBetween(southPoints > 1 ? 50.0 : 0, southPoints < 1 ? 50.0 : 100);
    }

    private static ScoredLine scored(Analysis analysis, int rank) {
        Analysis.Line line = analysis.lines().get(rank);
        return new ScoredLine(line.score(), line.exact(), line.moves());
    }
}
