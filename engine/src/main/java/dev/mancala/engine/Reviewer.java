package dev.mancala.engine;

import dev.mancala.engine.exact.PerfectPlay;
import dev.mancala.rules.Game;
import dev.mancala.rules.Move;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Walks a game backwards. It proves each move's worth for as long as the oracle can, and searches from there on. */
final class Reviewer {
    private static final Duration LONGEST_TRY = Duration.ofMillis(700);
    private static final Duration WHOLE_SEARCH = Duration.ofSeconds(9);
    private static final Duration LONGEST_SEARCH = Duration.ofMillis(400);
    private static final Duration SHORTEST_SEARCH = Duration.ofMillis(15);
    private static final int MOVES_TO_EXPLAIN = 10;

    private final Oracle oracle;
    private final Budget unlimited;
    private final Budget searching;
    private final List<Move> moves;
    private Game game;

    /** Perfect play from where the walk has got to, while that is known. */
    private Optional<Analysis.Line> proven;

    Reviewer(Game game, Oracle oracle, BooleanSupplier stop) {
        this.game = game;
        this.oracle = oracle;
        moves = game.moves();
        unlimited = Budget.unlimited().until(stop);
        Duration share = WHOLE_SEARCH.dividedBy(game.ply() + 1L);
        searching = unlimited.time(LONGEST_SEARCH).time(share.compareTo(SHORTEST_SEARCH) < 0 ? SHORTEST_SEARCH : share);
        oracle.awaitTable(game.rules(), stop);
        proven = oracle.consult(game, proving(game), MOVES_TO_EXPLAIN, 0).map(Solution::asLine);
    }

    Remark stepBack() {
        Game after = game;
        game = after.at(after.ply() - 1);
        Move move = moves.get(game.ply());
        Optional<Remark> exact = proven.flatMap(rest -> prove(rest.after(move, PerfectPlay.sign(game, after))));
        proven = exact.map(Remark::best)
                .map(best -> new Analysis.Line(
                        best.score(),
                        true,
                        best.moves().stream().limit(MOVES_TO_EXPLAIN).toList()));
        return exact.orElseGet(() -> search(move));
    }

    /** Most moves lose nothing, and then there is no better one to look for. */
    private Optional<Remark> prove(Analysis.Line played) {
        return oracle.consult(game, proving(game), 0, (int) played.score())
                .flatMap(value -> value.margin() == played.score()
                        ? Optional.of(played)
                        : oracle.consult(game, proving(game), MOVES_TO_EXPLAIN, value.margin())
                                .map(Solution::asLine))
                .map(best -> new Remark(game, played, best, true));
    }

    private Remark search(Move move) {
        Analysis all = new Appraisal(game, searching, oracle, found -> {}).search(1);
        Analysis.Line best = all.lines().get(0);
        // A set-up laid out by hand is not among the moves that a search tries, and passes for the best.
        Analysis.Line played = all.lines().stream()
                .filter(line -> line.move().equals(move))
                .findAny()
                .orElse(new Analysis.Line(best.score(), false, List.of(move)));
        return new Remark(game, played, best, all.isExact() && played.exact());
    }

    private Budget proving(Game stage) {
        return oracle.provesAllFrom(stage) ? unlimited : unlimited.time(LONGEST_TRY);
    }
}
