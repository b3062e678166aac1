package dev.mancala.engine;

import dev.mancala.rules.Game;
import dev.mancala.rules.InvalidInputException;
import dev.mancala.rules.Move;
import java.util.List;
import java.util.Optional;

/**
 * Every legal move of a position, best first.
 *
 * @param depth how many moves ahead every line was searched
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
    }

    public Analysis {
        lines = List.copyOf(lines);
    }

    /** Searches until the budget is spent or every move is proven. It always looks at least one move ahead. */
    public static Analysis of(Game game, Budget budget) {
        return of(game, budget, 1);
    }

    public static Analysis of(Game game, Budget budget, int threads) {
        return new Deepening(game, Judgement.MARGIN, budget).rankAll(checkThreads(threads));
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
