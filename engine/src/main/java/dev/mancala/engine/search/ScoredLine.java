package dev.mancala.engine.search;

import dev.mancala.rules.Move;
import java.util.List;
import java.util.stream.Stream;

/**
 * A principal variation.
 *
 * @param score the mover's final lead in seeds: proven if {@code exact}, and otherwise an estimate
 */
public record ScoredLine(double score, boolean exact, List<Move> moves) {
    public Move move() {
        return moves.get(0);
    }

    /** The line with a move put before it. The sign is -1 if that move is the other player's. */
    public ScoredLine after(Move earlier, int sign) {
        // Adding zero turns a negative zero into a plain one.
        return new ScoredLine(
                sign * score + 0.0,
                exact,
                Stream.concat(Stream.of(earlier), moves.stream()).toList());
    }
}
