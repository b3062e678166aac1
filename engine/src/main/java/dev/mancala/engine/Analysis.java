package dev.mancala.engine;

import dev.mancala.engine.search.Query;
import dev.mancala.engine.search.ScoredLine;
import dev.mancala.engine.search.SearchResult;
import dev.mancala.engine.selection.SearchSelector;
import dev.mancala.rules.Game;
import dev.mancala.rules.InvalidInputException;
import dev.mancala.rules.Move;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The moves of a position, best first: all of them, unless an {@link Engine} was asked for fewer.
 *
 * @param depth how many moves ahead it searched; the tournament search looks less far down unlikely lines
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

        static Line of(ScoredLine line) {
            return new Line(line.score(), line.exact(), line.moves());
        }
    }

    public Analysis {
        lines = List.copyOf(lines);
    }

    /**
     * Searches until the budget is spent or every move is proven. It always looks at least one move ahead. The forms of
     * Kalah are solved where that is quick, unless the budget limits the depth.
     */
    public static Analysis of(Game game, Budget budget) {
        return of(game, budget, 1);
    }

    public static Analysis of(Game game, Budget budget, int threads) {
        return of(game, budget, Oracle.shared(), threads, found -> {});
    }

    /**
     * The same, with this oracle's books and tables.
     *
     * @param progress told on the calling thread, after each depth and each proof
     */
    public static Analysis of(Game game, Budget budget, Oracle oracle, Consumer<Analysis> progress) {
        return of(game, budget, oracle, 1, progress);
    }

    public static Analysis of(Game game, Budget budget, Oracle oracle, int threads, Consumer<Analysis> progress) {
        Query query = new Query(game, budget.limits, Query.Goal.MEASURE, Query.ALL_LINES, 0);
        return of(query, oracle, new SearchSelector.Options(checkThreads(threads), null, true), progress);
    }

    static Analysis of(Query query, Oracle oracle, SearchSelector.Options options, Consumer<Analysis> progress) {
        return of(oracle.searches.run(query, options, found -> progress.accept(of(found, query))), query);
    }

    private static Analysis of(SearchResult found, Query query) {
        return new Analysis(
                found.depth(),
                found.nodes(),
                found.lines().stream().limit(query.lines()).map(Line::of).toList());
    }

    /** Whether every line is proven. */
    public boolean isExact() {
        return lines.stream().allMatch(Line::exact);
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
