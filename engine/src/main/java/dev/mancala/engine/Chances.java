package dev.mancala.engine;

import dev.mancala.rules.Position;
import dev.mancala.rules.Variant;
import dev.mancala.rules.Variants;
import java.util.ResourceBundle;

/**
 * The curve that turns an expected lead into the chance of winning, where a draw counts half. A lead is safer the fewer
 * seeds are left to play for. Each game's curve is fitted on self-play.
 */
record Chances(double slope, double bias) {
    /** A variant from outside the library has the first game's curve. */
    static Chances of(Variant variant) {
        ResourceBundle fitted = ResourceBundle.getBundle("dev.mancala.engine.chances");
        String id = fitted.containsKey(variant.id())
                ? variant.id()
                : Variants.all().get(0).id();
        String[] figures = fitted.getString(id).split(" ", 2);
        return new Chances(Double.parseDouble(figures[0]), Double.parseDouble(figures[1]));
    }

    /** What the curve is a function of. */
    static double standing(Position position, double lead) {
        return lead / Math.sqrt(position.inPlay() + 1);
    }

    /** From 0 to 100. */
    double percent(double standing) {
        return 100 / (1 + Math.exp(-slope * standing - bias));
    }
}
