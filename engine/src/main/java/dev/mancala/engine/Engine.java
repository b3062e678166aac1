package dev.mancala.engine;

import dev.mancala.engine.search.Query;
import dev.mancala.engine.selection.SearchSelector;
import dev.mancala.engine.tournament.TournamentTranspositions;
import dev.mancala.rules.Game;
import dev.mancala.rules.InvalidInputException;
import java.util.function.Consumer;

/**
 * The strongest search there is for each game, playing to win. It remembers what it has searched from one move to the
 * next, so one thread at a time may think with it. Oware and Wari on six pits, and Toguz Kumalak, have a tournament search
 * and a learned evaluation; the forms of Kalah are solved where that is quick.
 */
public final class Engine {
    private final TournamentTranspositions transpositions;
    private final int threads;
    private final Oracle oracle;
    private final boolean learned;

    private Engine(TournamentTranspositions transpositions, int threads, Oracle oracle, boolean learned) {
        this.transpositions = transpositions;
        this.threads = Analysis.checkThreads(threads);
        this.oracle = oracle;
        this.learned = learned;
    }

    /**
     * An engine that remembers nothing yet.
     *
     * @param bytes for the tournament search's transposition table
     * @param oracle has the books and tables that it may use
     */
    public static Engine of(int threads, long bytes, Oracle oracle) {
        return new Engine(new TournamentTranspositions(bytes), threads, oracle, true);
    }

    /** The same search with the evaluation that all other games have, to measure the learned one against. */
    public Engine withGeneralEvaluation() {
        return new Engine(transpositions, threads, oracle, false);
    }

    /** For a new game. */
    public void forget() {
        transpositions.clear();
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
        Query query = new Query(game, budget.limits, Query.Goal.PLAY, lines, 0);
        return Analysis.of(query, oracle, new SearchSelector.Options(threads, transpositions, learned), progress);
    }
}
