package dev.mancala.server.view;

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

/**
 * What a review found of one move. Leads and chances are the mover's.
 *
 * @param ply the number of moves before it
 * @param player who made it, numbered by the seat that they began in
 * @param loss in seeds of final lead
 * @param lead expected after it
 * @param chance of winning after it, from 0 to 100
 * @param line best play, beginning with the best move
 */
public record RemarkView(
        int ply,
        int player,
        String move,
        String best,
        double loss,
        boolean exact,
        String judgement,
        double lead,
        double chance,
        List<String> line,
        String harm,
        String advice) {

    public static RemarkView of(Remark remark, Locale locale) {
        Game before = remark.before();
        Narrator narrator = Narrator.of(before.rules(), locale);
        return new RemarkView(
                before.ply(),
                before.playerToMove(),
                remark.played().move().toString(),
                remark.best().move().toString(),
                rounded(remark.loss()),
                remark.isExact(),
                remark.grade().name().toLowerCase(Locale.ROOT),
                remark.played().score(),
                rounded(remark.chance()),
                remark.best().moves().stream().map(Move::toString).toList(),
                remark.harm(narrator, locale),
                remark.advice(narrator, locale));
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
