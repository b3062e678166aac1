package dev.mancala.cli;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.mancala.engine.Solution;
import dev.mancala.rules.Game;
import dev.mancala.rules.Move;
import dev.mancala.rules.narration.Narrator;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What {@code solve} prints of one position. Without a proof there is a reason, and no margin.
 *
 * @param result the mover's, which in a match on points may not follow from the margin
 */
record SolvedPosition(
        String position,
        boolean exact,
        @Nullable Integer margin,
        @Nullable String result,
        @Nullable String best,
        List<String> line,
        long nodes,
        double seconds,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Map<String, Integer> moves,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String reason) {

    private static final List<String> RESULTS = List.of("loss", "draw", "win");

    static SolvedPosition of(Game game, Solution solution, boolean withMoves, double seconds) {
        Map<String, Integer> moves = new LinkedHashMap<>();
        solution.moves().forEach((move, margin) -> moves.put(move.toString(), margin));
        return new SolvedPosition(
                game.position().toString(),
                true,
                solution.margin(),
                RESULTS.get(1 + game.position().verdict(solution.margin())),
                solution.best().map(Move::toString).orElse(null),
                solution.line().stream().map(Move::toString).toList(),
                solution.nodes(),
                seconds,
                withMoves ? moves : null,
                null);
    }

    static SolvedPosition unsolved(Game game, String reason, long nodes, double seconds) {
        return new SolvedPosition(
                game.position().toString(), false, null, null, null, List.of(), nodes, seconds, null, reason);
    }

    String inFull(Game game) {
        if (margin == null) {
            return Objects.requireNonNull(reason);
        }
        Narrator narrator = Narrator.of(game.rules(), Locale.ENGLISH);
        if (game.isOver()) {
            return "The game is over. " + narrator.result(game.position());
        }
        List<String> lines = new ArrayList<>();
        lines.add(narrator.bestPlay(game.position(), margin));
        if (!followsFrom(margin)) {
            lines.add("The match goes by points. %s's final lead in this game: %s"
                    .formatted(narrator.name(game.position().turn()), signed(margin)));
        }
        lines.add("Best move: " + best);
        String played = String.join(" ", line);
        lines.add("Perfect line: " + played + (game.play(played).isOver() ? "" : " (the search stopped here)"));
        if (moves != null) {
            lines.add(narrator.name(game.position().turn()) + "'s final lead after each move: " + eachMove(moves));
        }
        lines.add(String.format(Locale.ROOT, "Proven in %.2f s, from %,d positions.", seconds, nodes));
        return String.join(System.lineSeparator(), lines);
    }

    String inOneLine() {
        return position + "\t"
                + (margin == null ? reason : signed(margin) + "\t" + Objects.requireNonNullElse(best, "over"))
                + (moves == null ? "" : "\t" + eachMove(moves))
                + (margin == null || followsFrom(margin) ? "" : "\ta " + result + " on points");
    }

    private boolean followsFrom(int lead) {
        return RESULTS.get(1 + Integer.signum(lead)).equals(result);
    }

    private static String eachMove(Map<String, Integer> moves) {
        return moves.entrySet().stream()
                .map(move -> move.getKey() + " " + signed(move.getValue()))
                .collect(Collectors.joining(", "));
    }

    private static String signed(int margin) {
        return (margin > 0 ? "+" : "") + margin;
    }
}
