package dev.mancala.engine;

import dev.mancala.engine.review.LineEffects;
import dev.mancala.engine.search.Query;
import dev.mancala.engine.search.ScoredLine;
import dev.mancala.rules.Catalogue;
import dev.mancala.rules.Event;
import dev.mancala.rules.Game;
import dev.mancala.rules.Move;
import dev.mancala.rules.Play;
import dev.mancala.rules.Position;
import dev.mancala.rules.narration.Narrator;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The best move that a short search finds for the player to move, and why. */
public final class Hint {
    private static final long MOST_NODES = 1_500_000;
    // So that even a busy server answers within two seconds.
    private static final Duration LONGEST = Duration.ofMillis(1_100);

    /** A key in the engine's catalogue, and the seeds that it speaks of. */
    private record Why(String key, int seeds) {}

    private final Game game;
    private final ScoredLine best;

    private Hint(Game game, ScoredLine best) {
        this.game = game;
        this.best = best;
    }

    public static Hint of(Game game) {
        return of(game, Oracle.shared());
    }

    /** The same, with the oracle to ask first. */
    public static Hint of(Game game, Oracle oracle) {
        return of(game, oracle, Budget.unlimited());
    }

    /** The same, ending sooner if the budget says so. */
    public static Hint of(Game game, Oracle oracle, Budget budget) {
        return new Hint(game, oracle.best(game, budget.nodes(MOST_NODES).time(LONGEST), Query.Goal.ADVISE, 0));
    }

    public Move move() {
        return best.move();
    }

    /** The move and its reason in plain words, with pits named as the narrator names them. */
    public String advice(Narrator narrator, Locale locale) {
        Catalogue words = narrator.words().with(Level.words(locale));
        String advice = words.say("hint", Map.of("move", name(game.preview(move()), narrator, words)));
        int margin = (int) best.score();
        Stream<Why> proof = best.exact() && game.position().verdict(margin) > 0
                ? Stream.of(new Why(game.rules().isScored() && margin > 0 ? "proven" : "proven-win", margin))
                : Stream.empty();
        return Stream.concat(Stream.of(why()), proof)
                .map(why -> words.say("hint." + why.key, Map.of("seeds", words.seeds(why.seeds))))
                .collect(Collectors.joining(" ", advice + " ", ""));
    }

    /** A move as a sentence would name it. */
    static String name(Play play, Narrator narrator, Catalogue words) {
        Move move = play.move();
        String pit = move.isWord() ? "" : narrator.pit(play.before(), move.pit());
        String form = move.isWord() ? "name.word" : move.direction() == null ? "name.pit" : "name.pit-and-way";
        return words.say(form, Map.of("pit", pit, "label", narrator.label(play)));
    }

    /** The first of these that is true, from the plainest to see. */
    private Why why() {
        List<Move> legal = game.position().legalMoves();
        Play play = game.preview(move());
        int seat = play.seat();
        if (legal.size() == 1) {
            return new Why("only", 0);
        }

        if (play.captured(seat) > 0) {
            return new Why("captures", play.captured(seat));
        }
        if (move().isWord() || play.has(Event.Kind.CHOICE)) {
            return new Why("better", 0);
        }
        if (play.has(Event.Kind.EXTRA_TURN)) {
            return new Why("extra-turn", 0);
        }
        if (play.after().isOver()) {
            return new Why("ends", 0);
        }
        int worst = legal.stream()
                .mapToInt(move -> danger(game.play(move), seat))
                .max()
                .orElse(0);
        if (worst > 0 && danger(game.play(move()), seat) == 0) {
            return new Why("guards", worst);
        }
        int prize = LineEffects.of(game, best.moves()).prepared();
        return prize > 0 ? new Why("prepares", prize) : new Why("later", 0);
    }

    /** The most that another seat can capture at once. */
    private static int danger(Game after, int seat) {
        Position position = after.position();
        return position.turn() == seat
                ? 0
                : position.legalMoves().stream()
                        .mapToInt(move -> after.preview(move).captured(position.turn()))
                        .max()
                        .orElse(0);
    }
}
