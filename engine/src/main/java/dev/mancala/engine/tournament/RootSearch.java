package dev.mancala.engine.tournament;

import dev.mancala.engine.platform.Workers;
import dev.mancala.engine.search.Query;
import dev.mancala.engine.search.ScoredLine;
import dev.mancala.engine.search.SearchResult;
import dev.mancala.rules.Game;
import dev.mancala.rules.Move;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Iterative deepening of one position, with aspiration windows. Further threads search the same position a little out
 * of step, and help only through what they leave in the transposition table (Lazy SMP).
 */
final class RootSearch {
    private record RootMove(int value, List<Integer> moves) {}

    private static final int ASPIRATION_DEPTH = 5;

    // Reductions can hide a quicker win, so one is looked at for a little longer.
    private static final int DEPTH_BEYOND_THE_END = 6;

    private final Game game;
    private final Query query;
    private final Workers workers;
    private final List<FastBoard> boards;
    private final List<PrincipalVariationSearch> searches;

    private volatile boolean finished;
    private List<RootMove> ranked = List.of();
    private int reached;

    /** There is a board for each worker. */
    RootSearch(Query query, List<FastBoard> boards, TournamentTranspositions transpositions, Workers workers) {
        this.game = query.game();
        this.query = query;
        this.boards = boards;
        this.workers = workers;
        BooleanSupplier told = query.limits().startClock();
        long mostNodes = query.limits().nodes();
        searches = boards.stream()
                .map(board -> new PrincipalVariationSearch(
                        board,
                        transpositions,
                        query.goal().playsToWin(),
                        nodes -> finished || nodes > mostNodes || told.getAsBoolean()))
                .toList();
    }

    /** Progress is told on the calling thread, after each depth. */
    SearchResult run(Consumer<SearchResult> progress) {
        workers.each(thread -> {
            if (thread > 0) {
                help(thread);
                return;
            }
            try {
                while (reached < query.limits().depth() && !isDecided() && deepen()) {
                    progress.accept(result());
                }
            } finally {
                finished = true;
            }
        });
        return result();
    }

    private void help(int thread) {
        PrincipalVariationSearch search = searches.get(thread);
        RootMove last = null;
        for (int depth = 1 + thread % 2; depth <= query.limits().depth() && !search.stopped(); depth++) {
            last = aspirationSearch(search, boards.get(thread).moves(), depth, last);
        }
    }

    private boolean isDecided() {
        return reached > 0
                && ranked.stream()
                        .allMatch(root -> Scores.isDecisive(root.value)
                                && Scores.pliesToTheEnd(root.value) + DEPTH_BEYOND_THE_END <= reached);
    }

    /** Says whether the depth was finished. */
    private boolean deepen() {
        PrincipalVariationSearch search = searches.get(0);
        List<RootMove> deeper = new ArrayList<>();
        for (int moves = boards.get(0).moves(); moves != 0 && deeper.size() < query.lines(); ) {
            RootMove root =
                    aspirationSearch(search, moves, reached + 1, reached == 0 ? null : ranked.get(deeper.size()));
            if (root == null || search.stopped()) {
                // A move that has beaten the last depth's best is good even though this depth was not finished.
                ranked = root != null && query.lines() == 1 ? List.of(root) : ranked;
                return false;
            }
            deeper.add(root);
            moves &= ~(1 << root.moves.get(0));
        }
        deeper.sort(Comparator.comparingInt(RootMove::value).reversed());
        ranked = deeper;
        reached++;
        return true;
    }

    /** Searches an aspiration window round the last value, and widens it on failure. Null if stopped with nothing found. */
    private @Nullable RootMove aspirationSearch(
            PrincipalVariationSearch search, int moves, int depth, @Nullable RootMove last) {
        int guess = last == null ? 0 : last.value;
        int width = depth < ASPIRATION_DEPTH || Scores.isDecisive(guess)
                ? 2 * Scores.INFINITE
                : boards.get(0).futilityMargin() / 2;
        int alpha = Math.max(-Scores.INFINITE, guess - width);
        int beta = Math.min(Scores.INFINITE, guess + width);
        RootMove found = null;
        while (true) {
            RootMove latest = found == null ? last : found;
            int value = search.searchRoot(moves, latest == null ? -1 : latest.moves.get(0), depth, alpha, beta);
            int[] line = search.line();
            found = line.length > 0
                    ? new RootMove(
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

    private SearchResult result() {
        return new SearchResult(
                reached,
                searches.stream().mapToLong(PrincipalVariationSearch::nodes).sum(),
                ranked.stream().map(this::line).toList());
    }

    private ScoredLine line(RootMove root) {
        int pits = boards.get(0).pits;
        int turn = game.position().turn();
        List<Move> all = game.rules().moves();
        return new ScoredLine(
                Scores.seeds(root.value),
                false,
                IntStream.range(0, root.moves.size())
                        .mapToObj(ply -> all.get((turn + ply) % 2 * pits + pits - 1 - root.moves.get(ply)))
                        .toList());
    }
}
