package dev.mancala.engine.review;

import dev.mancala.engine.exact.PerfectPlay;
import dev.mancala.engine.kalah.SolverAdapter;
import dev.mancala.engine.search.Query;
import dev.mancala.engine.search.ScoredLine;
import dev.mancala.engine.search.SearchLimits;
import dev.mancala.engine.search.SearchResult;
import dev.mancala.engine.selection.SearchSelector;
import dev.mancala.rules.Game;
import dev.mancala.rules.Move;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Walks a game backwards. It proves each move's worth for as long as the solver can, and searches from there on. */
public final class Reviewer {
    private static final long WHOLE_SEARCH = Duration.ofSeconds(9).toNanos();
    private static final long LONGEST_SEARCH = Duration.ofMillis(400).toNanos();
    private static final long SHORTEST_SEARCH = Duration.ofMillis(15).toNanos();
    private static final long LONGEST_UNLIKELY_PROOF = Duration.ofMillis(700).toNanos();
    private static final long LONGEST_EARLY_PROOF = Duration.ofMillis(100).toNanos();
    private static final int MOVES_TO_EXPLAIN = 10;

    /** A move and the best one, each with its line, from the game as it stood before them. */
    public record Comparison(Game before, ScoredLine played, ScoredLine best, boolean exact) {}

    private final SearchSelector searches;
    private final Optional<SolverAdapter> solver;
    private final SearchLimits unlimited;
    private final SearchLimits searching;
    private final List<Move> moves;
    private Game game;
    private boolean tablebaseIsReady;

    /** Perfect play from where the walk has got to, while that is known. */
    private Optional<ScoredLine> proven;

    public Reviewer(Game game, SearchSelector searches, BooleanSupplier stop) {
        this.game = game;
        this.searches = searches;
        solver = searches.solver(game.rules());
        moves = game.moves();
        unlimited = SearchLimits.NONE.until(stop);
        searching = unlimited.nanos(LONGEST_SEARCH).nanos(Math.max(SHORTEST_SEARCH, WHOLE_SEARCH / (game.ply() + 1L)));
        proven = prove(MOVES_TO_EXPLAIN, 0);
    }

    public Comparison stepBack() {
        Game after = game;
        game = after.at(after.ply() - 1);
        Move move = moves.get(game.ply());
        Optional<Comparison> exact = proven.flatMap(rest -> compare(rest.after(move, PerfectPlay.sign(game, after))));
        proven = exact.map(Comparison::best)
                .map(best -> new ScoredLine(
                        best.score(),
                        true,
                        best.moves().stream().limit(MOVES_TO_EXPLAIN).toList()));
        return exact.orElseGet(() -> search(move));
    }

    /** Most moves lose nothing, and then there is no better one to look for. */
    private Optional<Comparison> compare(ScoredLine played) {
        return prove(0, (int) played.score())
                .flatMap(value -> value.score() == played.score()
                        ? Optional.of(played)
                        : prove(MOVES_TO_EXPLAIN, (int) value.score()))
                .map(best -> new Comparison(game, played, best, true));
    }

    private Optional<ScoredLine> prove(int length, int guess) {
        return solver.flatMap(proof -> {
            // The last moves need little of the tablebase, so the review begins while that is being built.
            if (!tablebaseIsReady) {
                Optional<ScoredLine> early = prove(proof, unlimited.nanos(LONGEST_EARLY_PROOF), length, guess);
                if (early.isPresent()) {
                    return early;
                }
                searches.awaitTablebase(game.rules(), unlimited.stop());
                tablebaseIsReady = true;
            }
            return prove(
                    proof,
                    unlimited.nanos(
                            proof.isWithinReach(game) ? searches.nanosOfAReviewedProof() : LONGEST_UNLIKELY_PROOF),
                    length,
                    guess);
        });
    }

    private Optional<ScoredLine> prove(SolverAdapter proof, SearchLimits limits, int length, int guess) {
        return proof.proveWithin(game, limits, length, guess).lines().stream().findFirst();
    }

    private Comparison search(Move move) {
        SearchResult all =
                searches.runWithoutSolver(new Query(game, searching, Query.Goal.MEASURE, Query.ALL_LINES, 0));
        ScoredLine best = all.lines().get(0);
        // A set-up laid out by hand is not among the moves that a search tries, and passes for the best.
        ScoredLine played = all.lines().stream()
                .filter(line -> line.move().equals(move))
                .findAny()
                .orElse(new ScoredLine(best.score(), false, List.of(move)));
        return new Comparison(game, played, best, all.isProven() && played.exact());
    }
}
