package dev.mancala.engine;

import dev.mancala.engine.tournament.Discipline;
import dev.mancala.rules.Game;
import dev.mancala.rules.InvalidInputException;
import dev.mancala.rules.Move;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The moves of a position, best first: all of them, unless an {@link Engine} was asked for fewer.
 *
 * @param depth how many moves ahead it searched; the tuned search looks less far down unlikely lines
 * @param lines empty if the game is over
 */
public record Analysis(int depth, long nodes, List<Line> lines) {
    public static final int MOST_THREADS = 64;

    // The tuned search proves nothing, so where there is one the general search first has this much to try.
    static final long NODES_FOR_A_PROOF = 100_000;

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
        checkThreads(threads);
        if (Discipline.of(game).isEmpty()) {
            return new Deepening(game, Judgement.MARGIN, budget).rankAll(threads);
        }
        Budget whole = budget.until(budget.begin());
        Analysis brief = new Deepening(
                        game,
                        Judgement.MARGIN,
                        budget.nodes(NODES_FOR_A_PROOF).time(Duration.ofNanos(budget.nanos / 4)))
                .rankAll(threads);
        if (brief.lines.stream().allMatch(Line::exact)) {
            return brief;
        }
        return Engine.of(threads, Engine.USUAL_BYTES, Oracle.SHARED)
                .tuned(game, whole, Integer.MAX_VALUE, false, found -> {})
                .filter(tuned -> tuned.depth >= brief.depth)
                .map(tuned -> tuned.withProofsOf(brief))
                .orElse(brief);
    }

    private Analysis withProofsOf(Analysis other) {
        return new Analysis(
                depth,
                nodes + other.nodes,
                lines.stream()
                        .map(line -> other.lines.stream()
                                .filter(proof -> proof.exact && proof.move().equals(line.move()))
                                .findAny()
                                .orElse(line))
                        .sorted(Comparator.comparingDouble(Line::score).reversed())
                        .toList());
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
