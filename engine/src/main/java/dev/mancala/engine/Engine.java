package dev.mancala.engine;

import dev.mancala.engine.tournament.Contemplation;
import dev.mancala.engine.tournament.Discipline;
import dev.mancala.engine.tournament.Memory;
import dev.mancala.rules.Game;
import dev.mancala.rules.InvalidInputException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * The strongest search there is for each game, playing to win. It remembers what it has searched from one move to the
 * next, so one thread at a time may think with it. Oware and Wari on six pits, and Toguz Kumalak, have a tuned search
 * and a learned evaluation; the forms of Kalah are solved where that is quick.
 */
public final class Engine {
    static final long USUAL_BYTES = 8 << 20;

    private static final Duration LONGEST_PROOF = Duration.ofSeconds(1);
    private static final int MOVES_OF_A_PROOF = 12;

    private final Memory memory;
    private final int threads;
    private final Oracle oracle;
    private final boolean learned;

    private Engine(Memory memory, int threads, Oracle oracle, boolean learned) {
        this.memory = memory;
        this.threads = Analysis.checkThreads(threads);
        this.oracle = oracle;
        this.learned = learned;
    }

    /**
     * An engine that remembers nothing yet.
     *
     * @param bytes for the tuned search's transposition table
     * @param oracle has the books and tables that it may use
     */
    public static Engine of(int threads, long bytes, Oracle oracle) {
        return new Engine(new Memory(bytes), threads, oracle, true);
    }

    /** The same search with the evaluation that all other games have, to measure the learned one against. */
    public Engine withGeneralEvaluation() {
        return new Engine(memory, threads, oracle, false);
    }

    /** For a new game. */
    public void forget() {
        memory.clear();
    }

    /**
     * Searches until the budget is spent or the game is decided. It always looks at least one move ahead.
     *
     * @param lines how many of the best moves to give a value for; one is much the quickest
     * @param progress told on the calling thread, after each depth
     */
    public Analysis think(Game game, Budget budget, int lines, Consumer<Analysis> progress) {
        if (lines < 1) {
            throw new InvalidInputException("The number of lines must be at least 1, not " + lines + ".");
        }
        if (game.isOver()) {
            return new Analysis(0, 0, List.of());
        }
        return tuned(game, budget, lines, true, progress).orElseGet(() -> general(game, budget, lines, progress));
    }

    /** Empty if the game has no tuned search. */
    Optional<Analysis> tuned(Game game, Budget budget, int lines, boolean playsToWin, Consumer<Analysis> progress) {
        BooleanSupplier told = budget.begin();
        Contemplation.Question question = new Contemplation.Question(
                lines, budget.depth, playsToWin, nodes -> nodes > budget.nodes || told.getAsBoolean());
        return Discipline.of(game).map(discipline -> {
            Contemplation.Means means = new Contemplation.Means(memory, threads, learned, oracle.endings(discipline));
            return analysis(new Contemplation(discipline, game, question, means)
                    .think(found -> progress.accept(analysis(found))));
        });
    }

    private static Analysis analysis(Contemplation.Finding found) {
        return new Analysis(
                found.depth(),
                found.nodes(),
                found.lines().stream()
                        .map(line -> new Analysis.Line(line.seeds(), false, line.moves()))
                        .toList());
    }

    private Analysis general(Game game, Budget budget, int lines, Consumer<Analysis> progress) {
        // Made first, so that the time spent on a proof counts against it.
        Deepening search =
                new Deepening(game, Judgement.BEST, budget).reportingTo(found -> progress.accept(found.first(lines)));
        if (lines > 1) {
            return search.rankAll(threads).first(lines);
        }
        Budget proving = budget.time(LONGEST_PROOF).time(Duration.ofNanos(budget.nanos / 3));
        Optional<Solution> proven =
                budget.depth < Budget.DEEPEST ? Optional.empty() : oracle.consult(game, proving, MOVES_OF_A_PROOF, 0);
        return proven.map(proof -> new Analysis(proof.line().size(), proof.nodes(), List.of(proof.asLine())))
                .orElseGet(search::best);
    }
}
