package dev.mancala.engine;

import dev.mancala.rules.Game;
import dev.mancala.rules.InvalidInputException;
import dev.mancala.rules.Move;
import dev.mancala.rules.SearchBoard;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Stream;

/** One search of one position: a move deeper each time, until the budget is spent or the answer is proven. */
final class Deepening {
    private record Verdict(int move, int value, boolean proven, List<Move> line) {}

    private final Game game;
    private final Judgement judgement;
    private final Budget budget;
    private final Transpositions table;
    private final BooleanSupplier told;
    private final List<Integer> moves;

    Deepening(Game game, Judgement judgement, Budget budget) {
        this.game = game;
        this.judgement = judgement;
        this.budget = budget;
        long began = System.nanoTime();
        Thread caller = Thread.currentThread();
        this.told =
                () -> System.nanoTime() - began > budget.nanos || caller.isInterrupted() || budget.stop.getAsBoolean();
        this.table = new Transpositions(Math.min(budget.nodes, 1L << Math.min(30, 2 * budget.depth)));
        SearchBoard board = new SearchBoard(game);
        int[] codes = new int[board.moveCodes()];
        this.moves = new ArrayList<>(
                Arrays.stream(codes, 0, board.legalMoves(codes)).boxed().toList());
    }

    /** The best move alone, which is much cheaper than a value for each. The judgement's seed decides between equals. */
    Analysis.Line bestLine() {
        if (game.isOver()) {
            throw new InvalidInputException("The game is over.");
        }
        Collections.shuffle(moves, new Random(judgement.seed()));
        AlphaBeta search = newSearch();
        List<Verdict> best = List.of();
        int reached = 0;
        boolean settled = false;
        while (reached < budget.depth && !settled && !search.stopped()) {
            int alpha = -AlphaBeta.INFINITE;
            boolean allProven = true;
            for (int move : List.copyOf(moves)) {
                int value = search.valueOf(move, reached + 1, alpha);
                if (search.stopped()) {
                    break;
                }
                allProven &= search.proven();
                // The last depth's best goes first, so one that beats it is good even if this depth is never finished.
                if (value > alpha) {
                    alpha = value;
                    best = List.of(new Verdict(move, value, search.proven(), search.line(move, reached + 1)));
                    Collections.rotate(moves.subList(0, moves.indexOf(move) + 1), 1);
                }
            }
            reached += search.stopped() ? 0 : 1;
            // With no margin to improve, the first win found is the quickest.
            settled = allProven || moves.size() == 1 || (!game.rules().isScored() && judgement.isWin(alpha));
        }
        return report(reached, search.nodes(), best).lines().get(0);
    }

    /** A value for every move, all from the same depth. The threads share out the moves. */
    Analysis rankAll(int threads) {
        List<AlphaBeta> searches = Stream.generate(this::newSearch)
                .limit(Math.max(1, Math.min(threads, moves.size())))
                .toList();
        List<Verdict> verdicts = moves.stream()
                .map(move -> new Verdict(move, 0, false, List.of()))
                .toList();
        ExecutorService pool = Executors.newFixedThreadPool(searches.size());
        int reached = 0;
        try {
            while (reached < budget.depth && !verdicts.stream().allMatch(Verdict::proven)) {
                List<Verdict> deeper = deepen(verdicts, reached + 1, searches, pool);
                if (searches.stream().anyMatch(AlphaBeta::stopped)) {
                    break;
                }
                verdicts = deeper;
                reached++;
            }
        } finally {
            pool.shutdown();
        }
        return report(reached, searches.stream().mapToLong(AlphaBeta::nodes).sum(), verdicts);
    }

    private static List<Verdict> deepen(
            List<Verdict> verdicts, int depth, List<AlphaBeta> searches, ExecutorService pool) {
        Verdict[] deeper = verdicts.toArray(Verdict[]::new);
        AtomicInteger next = new AtomicInteger();
        Function<AlphaBeta, Runnable> work = search -> () -> {
            for (int i = next.getAndIncrement(); i < deeper.length; i = next.getAndIncrement()) {
                if (!deeper[i].proven) {
                    int move = deeper[i].move;
                    int value = search.valueOf(move, depth, -AlphaBeta.INFINITE);
                    deeper[i] = new Verdict(move, value, search.proven(), search.line(move, depth));
                }
            }
        };
        CompletableFuture<?>[] helpers = searches.stream()
                .skip(1)
                .map(search -> CompletableFuture.runAsync(work.apply(search), pool))
                .toArray(CompletableFuture<?>[]::new);
        work.apply(searches.get(0)).run();
        CompletableFuture.allOf(helpers).join();
        return List.of(deeper);
    }

    private AlphaBeta newSearch() {
        return new AlphaBeta(game, judgement, table, budget.nodes, told);
    }

    private Analysis report(int depth, long nodes, List<Verdict> verdicts) {
        return new Analysis(
                depth,
                nodes,
                verdicts.stream()
                        .sorted(Comparator.comparingInt(Verdict::value).reversed())
                        .map(verdict -> new Analysis.Line(judgement.seeds(verdict.value), verdict.proven, verdict.line))
                        .toList());
    }
}
