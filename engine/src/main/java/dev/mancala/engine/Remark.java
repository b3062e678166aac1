package dev.mancala.engine;

import dev.mancala.engine.review.LineEffects;
import dev.mancala.engine.review.Reviewer;
import dev.mancala.engine.review.WinModel;
import dev.mancala.rules.Catalogue;
import dev.mancala.rules.Game;
import dev.mancala.rules.Position;
import dev.mancala.rules.narration.Narrator;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** What a {@link Review} found of one move. Leads and chances are the mover's. */
public final class Remark {
    /** How good a move was. */
    public enum Grade {
        BEST,
        GOOD,
        INACCURACY,
        MISTAKE,
        BLUNDER
    }

    private static final List<Grade> BY_DROP = List.of(Grade.GOOD, Grade.INACCURACY, Grade.MISTAKE, Grade.BLUNDER);
    private static final int POINTS_A_GRADE = 5;
    private static final int SEEDS_OF_A_MISTAKE = 6;

    private final Game before;
    private final Analysis.Line played;
    private final Analysis.Line best;
    private final boolean exact;

    Remark(Reviewer.Comparison moves) {
        before = moves.before();
        played = Analysis.Line.of(moves.played());
        best = played.score() >= moves.best().score() ? played : Analysis.Line.of(moves.best());
        exact = moves.exact();
    }

    /** The game just before the move. */
    public Game before() {
        return before;
    }

    /** The move, and best play after it. */
    public Analysis.Line played() {
        return played;
    }

    /** The move itself, if none was better. */
    public Analysis.Line best() {
        return best;
    }

    /** Whether the loss is proven. */
    public boolean isExact() {
        return exact;
    }

    /** The seeds of final lead that the move gave up. */
    public double loss() {
        return best.score() - played.score();
    }

    /** The chance of winning after the move, from 0 to 100. */
    public double chance() {
        return chance(played);
    }

    /** The points of winning chance that the move gave up. */
    double drop() {
        return chance(best) - chance(played);
    }

    /** A proven loss is graded by what it did to the result, and any other by the chance that it gave up. */
    public Grade grade() {
        if (loss() == 0) {
            return Grade.BEST;
        }
        if (!exact) {
            return BY_DROP.get(Math.min(BY_DROP.size() - 1, (int) (drop() / POINTS_A_GRADE)));
        }
        int fall = verdict(best) - verdict(played);
        return fall == 2 ? Grade.BLUNDER : fall == 1 || loss() >= SEEDS_OF_A_MISTAKE ? Grade.MISTAKE : Grade.INACCURACY;
    }

    /** What the move cost and what it allowed, without naming a better one. Empty for a good move. */
    public String harm(Narrator narrator, Locale locale) {
        if (!isFault()) {
            return "";
        }
        Catalogue words = narrator.words().with(Level.words(locale));
        int conceded = prospect(played).conceded();
        return conceded > prospect(best).conceded()
                ? cost(words) + " " + words.say("review.allowed", Map.of("seeds", words.seeds(conceded)))
                : cost(words);
    }

    /** The better move, and why it is better. Empty for a good move. */
    public String advice(Narrator narrator, Locale locale) {
        if (!isFault()) {
            return "";
        }
        Catalogue words = narrator.words().with(Level.words(locale));
        LineEffects better = prospect(best);
        return words.say(
                "review.better." + advantage(better, prospect(played)),
                Map.of(
                        "move", Hint.name(before.preview(best.move()), narrator, words),
                        "captured", words.seeds(better.captured()),
                        "prepared", words.seeds(better.prepared()),
                        "turns", better.extraTurns()));
    }

    private boolean isFault() {
        return grade().compareTo(Grade.GOOD) > 0;
    }

    private String cost(Catalogue words) {
        if (!exact) {
            return words.say("review.chances", Map.of("from", Math.round(chance(best)), "to", Math.round(chance())));
        }
        String from = result(best);
        String to = result(played);
        return words.say(
                !before.rules().isScored()
                        ? "review.turned"
                        : from.equals(to) ? "review.cost" : "review.cost-and-turned",
                Map.of("seeds", words.seeds((int) loss()), "from", words.say(from), "to", words.say(to)));
    }

    private String result(Analysis.Line line) {
        return verdict(line) > 0 ? "review.win" : verdict(line) < 0 ? "review.loss" : "review.draw";
    }

    private int verdict(Analysis.Line proven) {
        return before.position().verdict((int) proven.score());
    }

    /** The first of these that is true, from the plainest to see. */
    private String advantage(LineEffects better, LineEffects actual) {
        boolean earnsMore = better.extraTurns() > actual.extraTurns();
        if (better.captured() > actual.captured()) {
            return better.extraTurns() > 0 ? "turn-and-capture" : "captures";
        }
        if (earnsMore) {
            return better.extraTurns() > 1 ? "extra-turns" : "extra-turn";
        }
        if (better.conceded() < actual.conceded()) {
            return better.conceded() == 0 ? "guards" : "limits";
        }
        if (better.prepared() > actual.prepared()) {
            return "prepares";
        }
        return before.play(played.move()).isOver() && !before.play(best.move()).isOver() ? "plays-on" : "later";
    }

    private LineEffects prospect(Analysis.Line line) {
        return LineEffects.of(before, line.moves());
    }

    private double chance(Analysis.Line line) {
        Position position = before.position();
        double ofLeading = WinModel.of(before.rules().variant()).percent(WinModel.standing(position, line.score()));
        // In a match on points, a lead may be worth only a draw, and the lack of one may lose nothing.
        double ahead = (1 + position.verdict(1)) / 2.0;
        double behind = (1 + position.verdict(-1)) / 2.0;
        return 100 * behind + ofLeading * (ahead - behind);
    }
}
