package dev.mancala.engine;

import dev.mancala.engine.exact.Effort;
import dev.mancala.rules.Game;
import dev.mancala.rules.InvalidInputException;
import dev.mancala.rules.Move;
import dev.mancala.rules.SearchBoard;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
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

    private Consumer<Analysis> progress = analysis -> {};

    Deepening(Game game, Judgement judgement, Budget budget) {
        this(game, judgement, budget, new Transpositions(Math.min(budget.nodes, 1L << Math.min(30, 2 * budget.depth))));
    }

    Deepening(Game game, Judgement judgement, Budget budget, Transpositions table) {
        this.game = game;
        this.judgement = judgement;
        this.budget = budget;
        this.told = budget.begin();
        this.table = table;
        SearchBoard board = new SearchBoard(game);
        int[] codes = new int[board.moveCodes()];
        this.moves = new ArrayList<>(
                Arrays.stream(codes, 0, board.legalMoves(codes)).boxed().toList());
    }

    /** It is told after each depth. */
    Deepening reportingTo(Consumer<Analysis> listener) {
        progress = listener;
        return this;
    }

    Analysis.Line bestLine() {
        return best().lines().get(0);
    }

    /** The best move alone, which is much cheaper than a value for each. The judgement's seed decides between equals. */
    Analysis best() {
        if (game.isOver()) {
            throw new InvalidInputException("The game is over.");
        }
        AlphaBeta search = newSearch();
        List<Verdict> best = new ArrayList<>();
        Collections.shuffle(moves, new Random(judgement.seed()));
        boolean settled = false;
        int reached = 0;
        while (reached < budget.depth && !settled && !search.stopped()) {
            // With no margin to improve, the first win found is the quickest.
            settled = findBest(search, reached + 1, best)
                    || moves.size() == 1
                    || (!game.rules().isScored() && judgement.isWin(best.get(0).value));
            if (!search.stopped()) {
                progress.accept(report(++reached, search.nodes(), best.subList(0, 1)));
            }
        }
        return report(reached, search.nodes(), best.subList(0, 1));
    }

    /** The best move, once no other could be better however deep the search went. */
    Optional<Analysis.Line> provenLine(Effort effort) {
        AlphaBeta search = newSearch();
        List<Verdict> best = new ArrayList<>();
        for (int depth = 1; depth <= budget.depth && !search.stopped(); depth++) {
            long before = search.nodes();
            boolean proven = findBest(search, depth, best);
            effort.count(search.nodes() - before);
            if (proven) {
                return Optional.of(line(best.get(0)));
            }
        }
        return Optional.empty();
    }

    /** Puts each better move that it finds first, here and in {@code best}. Says whether all rests on finished games. */
    private boolean findBest(AlphaBeta search, int depth, List<Verdict> best) {
        int alpha = -AlphaBeta.INFINITE;
        boolean allProven = true;
        for (int move : List.copyOf(moves)) {
            int value = search.valueOf(move, depth, alpha);
            if (search.stopped()) {
                return false;
            }
            allProven &= search.proven();
            // The last depth's best goes first, so one that beats it is good even if this depth is never finished.
            if (value > alpha) {
                alpha = value;
                best.add(0, new Verdict(move, value, search.proven(), search.line(move, depth)));
                Collections.rotate(moves.subList(0, moves.indexOf(move) + 1), 1);
            }
        }
        return allProven;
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
                progress.accept(report(++reached, nodes(searches), verdicts));
            }
        } finally {
            pool.shutdown();
        }
        return report(reached, nodes(searches), verdicts);
    }

    private static long nodes(List<AlphaBeta> searches) {
        return searches.stream().mapToLong(AlphaBeta::nodes).sum();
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
                        .map(this::line)
                        .toList());
    }

    private Analysis.Line line(Verdict verdict) {
        return new Analysis.Line(judgement.seeds(verdict.value), verdict.proven, verdict.line);
    }
}
