package dev.mancala.engine;

import dev.mancala.engine.exact.Effort;
import dev.mancala.engine.exact.PerfectPlay;
import dev.mancala.engine.exact.Unproven;
import dev.mancala.engine.jvm.JvmPlatform;
import dev.mancala.engine.kalah.GrowingTables;
import dev.mancala.engine.kalah.HouseRules;
import dev.mancala.engine.kalah.SolverTables;
import dev.mancala.engine.platform.Platform;
import dev.mancala.engine.platform.TableStore;
import dev.mancala.engine.selection.SearchSelector;
import dev.mancala.rules.Game;
import dev.mancala.rules.InvalidInputException;
import dev.mancala.rules.Move;
import dev.mancala.rules.Rules;
import dev.mancala.rules.narration.Narrator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Proves the result of perfect play in games for two. Kalah, with any house rules, and American Mancala have a tuned
 * search on several threads; any other game can be solved only near its end.
 *
 * <p>A solver keeps what it has built from one position to the next, while the rules stay the same. One thread at a time
 * may solve with it; any thread may ask for its {@link #progress}.
 */
public final class Solver {
    /** The least memory that a solver can be given, in bytes. */
    public static final long LEAST_MEMORY = 16 << 20;

    /**
     * How far the latest position has got.
     *
     * @param proven what is known of its margin, as a sentence; empty if nothing is
     */
    public record Progress(long nodes, String proven) {}

    private final int threads;
    private final long memory;
    private final @Nullable Tables saved;

    private @Nullable HouseRules tablesRules;
    private @Nullable SolverTables tables;
    private volatile Effort effort = new Effort(nodes -> false);

    private Solver(int threads, long memory, @Nullable Tables saved) {
        if (memory < LEAST_MEMORY) {
            throw new InvalidInputException("A solver needs at least " + (LEAST_MEMORY >> 20) + " MB of memory.");
        }
        this.threads = Analysis.checkThreads(threads);
        this.memory = memory;
        this.saved = saved;
    }

    /**
     * A solver that starts from nothing: it reads no opening book and no saved table.
     *
     * @param memory the most bytes for its tables, which start small and grow with the work
     */
    public static Solver cold(int threads, long memory) {
        return new Solver(threads, memory, null);
    }

    /** A solver that also uses the opening book and the largest saved table. */
    public static Solver using(Tables saved, int threads, long memory) {
        return new Solver(threads, memory, saved);
    }

    /** Whether these rules have the solver for Kalah, which always ends in a proof if it is given the time. */
    public static boolean isTunedFor(Rules rules) {
        return SearchSelector.hasSolver(rules);
    }

    /**
     * The margin and a perfect line, which is whole unless the budget runs out after its first move.
     *
     * @param budget its depth is ignored, and its nodes are those of all threads together
     * @throws UnsolvedException if the budget runs out, or play can go on too long to follow
     */
    public Solution solve(Game game, Budget budget) {
        return solve(game, budget, List.of());
    }

    /** The same, with the margin after every legal move. */
    public Solution solveEveryMove(Game game, Budget budget) {
        return solve(game, budget, game.position().legalMoves());
    }

    public Progress progress() {
        return new Progress(effort.nodes(), proven());
    }

    private Solution solve(Game game, Budget budget, List<Move> asked) {
        int seats = game.rules().board().seats().size();
        if (seats > 2) {
            throw new InvalidInputException("Only games for two can be solved: with " + seats
                    + " players, the result depends on who sides with whom.");
        }
        effort = budget.limits.startProof();
        PerfectPlay perfect = SearchSelector.perfectPlay(game.rules(), this::tablesFor, effort, memory);
        try {
            int margin = perfect.margin(game, 0);
            List<Move> line = perfect.lineWithinReach(game, margin, Integer.MAX_VALUE);
            if (line.isEmpty() && !game.isOver()) {
                throw new Unproven(false);
            }
            Map<Move, Integer> moves = new LinkedHashMap<>();
            for (Move move : asked) {
                Game after = game.play(move);
                int sign = PerfectPlay.sign(game, after);
                moves.put(move, sign * perfect.margin(after, sign * margin));
            }
            return new Solution(margin, line, moves, effort.nodes());
        } catch (Unproven e) {
            String why = e.endless
                    ? "play can go on for more than " + Budget.DEEPEST + " moves, or into another round"
                    : String.format(Locale.ROOT, "the search was stopped after %,d positions", effort.nodes());
            throw new UnsolvedException(shortfall(game, why));
        }
    }

    /** Begins with the margin or the winner, if that much is proven. */
    private String shortfall(Game game, String why) {
        Effort.Range range = effort.range().orElse(null);
        if (range != null && range.atLeast() == range.atMost()) {
            return "%s The value of each move is unknown: %s.".formatted(proven(), why);
        }
        if (range != null && (range.atLeast() > 0 || range.atMost() < 0)) {
            int mover = game.position().turn();
            String winner = Narrator.of(game.rules(), Locale.ENGLISH).name(range.atLeast() > 0 ? mover : 1 - mover);
            int least = Math.max(range.atLeast(), -range.atMost());
            int most = Math.max(range.atMost(), -range.atLeast());
            return "%s wins, by at least %d and at most %d. The exact margin is unknown: %s."
                    .formatted(winner, least, most, why);
        }
        return ("No proof: " + why + ". " + proven()).strip();
    }

    private SolverTables tablesFor(HouseRules rules) {
        SolverTables current = tables;
        if (current == null || !rules.equals(tablesRules)) {
            Platform platform = new JvmPlatform(saved == null ? TableStore.NONE : saved.store);
            current = GrowingTables.of(rules, saved != null, threads, memory, platform, effort::isSpent);
            tables = current;
            tablesRules = rules;
        }
        return current;
    }

    private String proven() {
        return effort.range()
                .map(range -> range.atLeast() == range.atMost()
                        ? "The margin is %+d.".formatted(range.atLeast())
                        : "The margin is between %+d and %+d.".formatted(range.atLeast(), range.atMost()))
                .orElse("");
    }
}
