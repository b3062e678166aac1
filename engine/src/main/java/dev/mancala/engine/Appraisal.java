package dev.mancala.engine;

import dev.mancala.engine.exact.PerfectPlay;
import dev.mancala.engine.tournament.Discipline;
import dev.mancala.rules.Game;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** One valuing of every move of one position: by proof where there is one to be had, and otherwise by search. */
final class Appraisal {
    // The tuned search proves nothing, so where there is one the general search first has this much to try.
    static final long NODES_FOR_A_PROOF = 100_000;

    private static final Duration LONGEST_TRY = Duration.ofSeconds(2);
    private static final int MOVES_OF_A_PROOF = 11;

    private final Game game;
    private final Budget budget;
    private final Oracle oracle;
    private final Consumer<Analysis> progress;
    private Analysis known = new Analysis(0, 0, List.of());

    Appraisal(Game game, Budget budget, Oracle oracle, Consumer<Analysis> progress) {
        this.game = game;
        this.budget = budget.until(budget.begin());
        this.oracle = oracle;
        this.progress = progress;
    }

    /** Asks the oracle about each move, between a glance and a full search. */
    Analysis prove() {
        if (Solver.isTunedFor(game.rules())) {
            glance(1);
            Budget each = oracle.provesAllFrom(game) ? budget : budget.time(LONGEST_TRY);
            if (known.lines().stream().allMatch(line -> line.exact() || prove(line, each))) {
                return known;
            }
        }
        return search(1);
    }

    Analysis search(int threads) {
        if (Discipline.of(game).isEmpty()) {
            learn(deepening(budget).rankAll(threads));
            return known;
        }
        glance(threads);
        if (!known.isExact()) {
            long glanced = known.nodes();
            Consumer<Analysis> learnMore =
                    found -> learn(new Analysis(found.depth(), glanced + found.nodes(), found.lines()));
            Engine.of(threads, Engine.USUAL_BYTES, oracle)
                    .tuned(game, budget, Integer.MAX_VALUE, false, learnMore)
                    .ifPresent(learnMore);
        }
        return known;
    }

    private void glance(int threads) {
        learn(deepening(budget.nodes(NODES_FOR_A_PROOF).time(Duration.ofNanos(budget.nanos / 4)))
                .rankAll(threads));
    }

    private Deepening deepening(Budget within) {
        return new Deepening(game, Judgement.MARGIN, within).reportingTo(this::learn);
    }

    private boolean prove(Analysis.Line guess, Budget within) {
        Game after = game.play(guess.move());
        int sign = PerfectPlay.sign(game, after);
        Optional<Solution> proof = oracle.consult(after, within, MOVES_OF_A_PROOF, sign * (int) guess.score());
        proof.ifPresent(solution -> {
            Analysis.Line line = solution.asLine().after(guess.move(), sign);
            tell(known.depth(), known.nodes() + solution.nodes(), known.lines(), List.of(line));
        });
        return proof.isPresent();
    }

    /** A shallower search adds nothing, and no search replaces a proof. */
    private void learn(Analysis found) {
        if (found.depth() >= known.depth()) {
            tell(found.depth(), Math.max(found.nodes(), known.nodes()), found.lines(), known.lines());
        }
    }

    private void tell(int depth, long nodes, List<Analysis.Line> lines, List<Analysis.Line> proofs) {
        known = new Analysis(
                depth,
                nodes,
                lines.stream()
                        .map(line -> proofs.stream()
                                .filter(proof -> proof.exact()
                                        && !line.exact()
                                        && proof.move().equals(line.move()))
                                .findAny()
                                .orElse(line))
                        .sorted(Comparator.comparingDouble(Analysis.Line::score).reversed())
                        .toList());
        progress.accept(known);
    }
}
