package dev.mancala.app.view;

import dev.mancala.app.json.Json;
import dev.mancala.app.json.JsonObject;
import dev.mancala.engine.Analysis;
import dev.mancala.engine.Remark;
import dev.mancala.engine.Review;
import dev.mancala.rules.Game;
import dev.mancala.rules.Move;
import dev.mancala.rules.narration.Narrator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** What an analysis and a review have found. Leads and chances are the mover's. */
public final class StudyView {
    private StudyView() {}

    public static JsonObject analysis(Analysis analysis, int longestLine) {
        return Json.object()
                .put("depth", analysis.depth())
                .put("nodes", analysis.nodes())
                .put(
                        "moves",
                        analysis.lines(),
                        line -> Json.object()
                                .put("move", line.move().toString())
                                .put("score", line.score())
                                .put("exact", line.exact())
                                .put(
                                        "line",
                                        line.moves().stream().limit(longestLine).toList(),
                                        Move::toString));
    }

    public static JsonObject remark(Remark remark, Locale locale) {
        Game before = remark.before();
        Narrator narrator = Narrator.of(before.rules(), locale);
        return Json.object()
                .put("ply", before.ply())
                .put("player", before.playerToMove())
                .put("move", remark.played().move().toString())
                .put("best", remark.best().move().toString())
                .put("loss", rounded(remark.loss()))
                .put("exact", remark.isExact())
                .put("judgement", Json.id(remark.grade()))
                .put("lead", remark.played().score())
                .put("chance", rounded(remark.chance()))
                .put("line", remark.best().moves(), Move::toString)
                .put("harm", remark.harm(narrator, locale))
                .put("advice", remark.advice(narrator, locale));
    }

    /** For each player; null for one who never had a choice. */
    public static List<@Nullable Double> accuracy(Review review, Game game) {
        List<@Nullable Double> percents = new ArrayList<>();
        for (int player = 0; player < game.rules().board().seats().size(); player++) {
            OptionalDouble percent = review.accuracy(player);
            percents.add(percent.isPresent() ? Double.valueOf(rounded(percent.getAsDouble())) : null);
        }
        return percents;
    }

    private static double rounded(double figure) {
        return Math.round(100 * figure) / 100.0;
    }
}
