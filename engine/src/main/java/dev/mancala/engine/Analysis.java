package dev.mancala.engine;

import dev.mancala.rules.Game;
import dev.mancala.rules.InvalidInputException;
import dev.mancala.rules.Move;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The moves of a position, best first: all of them, unless an {@link Engine} was asked for fewer.
 *
 * @param depth how many moves ahead it searched; the tuned search looks less far down unlikely lines
 * @param lines empty if the game is over
 */
public record Analysis(int depth, long nodes, List<Line> lines) {
    public static final int MOST_THREADS = 64;

    /**
     * A move and what follows from it.
     *
     * @param score the mover's final lead in seeds: proven if {@code exact}, and otherwise a guess
     * @param moves the expected play, beginning with the move itself
     */
    public record Line(double score, boolean exact, List<Move> moves) {
        public Line {
            moves = List.copyOf(moves);
        }

        public Move move() {
            return moves.get(0);
        }

        /** The line with a move put before it. The sign is -1 if that move is the other player's. */
        Line after(Move earlier, int sign) {
            // Adding zero turns a negative zero into a plain one.
            return new Line(
                    sign * score + 0.0,
                    exact,
                    Stream.concat(Stream.of(earlier), moves.stream()).toList());
        }
    }

    public Analysis {
        lines = List.copyOf(lines);
    }

    /** Searches until the budget is spent or every move is proven. It always looks at least one move ahead. */
    public static Analysis of(Game game, Budget budget) {
        return of(game, budget, 1);
    }

    public static Analysis of(Game game, Budget budget, int threads) {
        return new Appraisal(game, budget, Oracle.SHARED, found -> {}).search(checkThreads(threads));
    }

    /**
     * The same, with the oracle's proofs of the moves that it can prove.
     *
     * @param progress told on the calling thread, after each depth and each proof
     */
    public static Analysis of(Game game, Budget budget, Oracle oracle, Consumer<Analysis> progress) {
        return new Appraisal(game, budget, oracle, progress).prove();
    }

    /** Whether every line is proven. */
    public boolean isExact() {
        return lines.stream().allMatch(Line::exact);
    }

    Analysis first(int most) {
        return new Analysis(depth, nodes, lines.subList(0, Math.min(most, lines.size())));
    }

    static int checkThreads(int threads) {
        if (threads < 1 || threads > MOST_THREADS) {
            throw new InvalidInputException(
                    "The number of threads must be from 1 to " + MOST_THREADS + ", not " + threads + ".");
        }
        return threads;
    }

    public Optional<Line> best() {
        return lines.stream().findFirst();
    }
}
