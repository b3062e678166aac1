package dev.mancala.engine.tournament;

import dev.mancala.engine.packed.Crew;
import dev.mancala.rules.Game;
import dev.mancala.rules.Move;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One tuned search of one position: a move deeper each time. Further threads search the same position a little out of
 * step, and help only through what they leave in the memory (Lazy SMP).
 */
public final class Contemplation {
    /** Expected play, and the final lead in seeds that it should give. */
    public record Line(double seeds, List<Move> moves) {}

    /** The best lines, best first. */
    public record Finding(int depth, long nodes, List<Line> lines) {}

    /**
     * What is asked.
     *
     * @param lines how many moves to find a value for
     * @param playsToWin whether any sure win is better than the largest unsure lead
     * @param enough given a thread's nodes so far, says whether to stop
     */
    public record Question(int lines, int depth, boolean playsToWin, LongPredicate enough) {}

    /** What a search has to work with. */
    public record Means(
            Memory memory,
            int threads,
            boolean learned,
            @Nullable Endings endings) {}

    private record Verdict(int value, List<Integer> moves) {}

    private static final int LEAST_DEPTH_WITH_A_WINDOW = 5;

    // Reductions can hide a quicker win, so one is looked at for a little longer.
    private static final int DEPTH_BEYOND_THE_END = 6;

    private final Game game;
    private final Question question;
    private final Means means;
    private final List<FastBoard> boards;
    private final List<Search> searches;

    private volatile boolean finished;
    private List<Verdict> verdicts = List.of();
    private int reached;

    public Contemplation(Discipline discipline, Game game, Question question, Means means) {
        this.game = game;
        this.question = question;
        this.means = means;
        Network network = means.learned ? Network.of(discipline) : null;
        boards = Stream.generate(() -> discipline.board(game, network, means.endings))
                .limit(means.threads)
                .toList();
        searches = boards.stream()
                .map(board -> new Search(
                        board, means.memory, question.playsToWin, nodes -> finished || question.enough.test(nodes)))
                .toList();
    }

    /** In a game that is not over. Progress is told on the calling thread, after each depth. */
    public Finding think(Consumer<Finding> progress) {
        means.memory.age();
        new Crew(means.threads).each(thread -> {
            if (thread > 0) {
                help(thread);
                return;
            }
            try {
                while (reached < question.depth && !isDecided() && deepen()) {
                    progress.accept(finding());
                }
            } finally {
                finished = true;
            }
        });
        return finding();
    }

    private void help(int thread) {
        Search search = searches.get(thread);
        Verdict last = null;
        for (int depth = 1 + thread % 2; depth <= question.depth && !search.stopped(); depth++) {
            last = best(search, boards.get(thread).moves(), depth, last);
        }
    }

    private boolean isDecided() {
        return reached > 0
                && verdicts.stream()
                        .allMatch(verdict -> Scores.isDecisive(verdict.value)
                                && Scores.pliesToTheEnd(verdict.value) + DEPTH_BEYOND_THE_END <= reached);
    }

    /** Says whether the depth was finished. */
    private boolean deepen() {
        Search search = searches.get(0);
        List<Verdict> deeper = new ArrayList<>();
        for (int moves = boards.get(0).moves(); moves != 0 && deeper.size() < question.lines; ) {
            Verdict verdict = best(search, moves, reached + 1, reached == 0 ? null : verdicts.get(deeper.size()));
            if (verdict == null || search.stopped()) {
                // A move that has beaten the last depth's best is good even though this depth was not finished.
                verdicts = verdict != null && question.lines == 1 ? List.of(verdict) : verdicts;
                return false;
            }
            deeper.add(verdict);
            moves &= ~(1 << verdict.moves.get(0));
        }
        deeper.sort(Comparator.comparingInt(Verdict::value).reversed());
        verdicts = deeper;
        reached++;
        return true;
    }

    /** Searches a narrow window round the last value, and widens it on failure. Null if stopped with nothing found. */
    private @Nullable Verdict best(Search search, int moves, int depth, @Nullable Verdict last) {
        int guess = last == null ? 0 : last.value;
        int width = depth < LEAST_DEPTH_WITH_A_WINDOW || Scores.isDecisive(guess)
                ? 2 * Scores.INFINITE
                : boards.get(0).swing() / 2;
        int alpha = Math.max(-Scores.INFINITE, guess - width);
        int beta = Math.min(Scores.INFINITE, guess + width);
        Verdict found = null;
        while (true) {
            Verdict latest = found == null ? last : found;
            int value = search.value(moves, latest == null ? -1 : latest.moves.get(0), depth, alpha, beta);
            int[] line = search.line();
            found = line.length > 0
                    ? new Verdict(
                            search.lineValue(), Arrays.stream(line).boxed().toList())
                    : found;
            if (search.stopped() || (value > alpha && value < beta)) {
                return found;
            }
            width = Scores.isDecisive(value) ? 2 * Scores.INFINITE : Math.min(Scores.INFINITE, 2 * width);
            alpha = value <= alpha ? Math.max(-Scores.INFINITE, value - width) : alpha;
            beta = value >= beta ? Math.min(Scores.INFINITE, value + width) : beta;
        }
    }

    private Finding finding() {
        return new Finding(
                reached,
                searches.stream().mapToLong(Search::nodes).sum(),
                verdicts.stream().map(this::line).toList());
    }

    private Line line(Verdict verdict) {
        int pits = boards.get(0).pits;
        int turn = game.position().turn();
        List<Move> all = game.rules().moves();
        return new Line(
                Scores.seeds(verdict.value),
                IntStream.range(0, verdict.moves.size())
                        .mapToObj(ply -> all.get((turn + ply) % 2 * pits + pits - 1 - verdict.moves.get(ply)))
                        .toList());
    }
}
