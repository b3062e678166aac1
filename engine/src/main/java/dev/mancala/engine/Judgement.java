package dev.mancala.engine;

import dev.mancala.rules.Limits;
import dev.mancala.rules.SearchBoard;

/**
 * What a position is thought to be worth, in hundredths of a seed of final lead.
 *
 * @param greed how much a lead is cared for, in percent; below zero, seeds are given away
 * @param blur the largest error in a guess. It comes from the position and the seed, so a position is always misjudged
 *     in the same way
 * @param playsToWin whether any sure win is better than the largest unsure lead
 */
record Judgement(int greed, int blur, boolean playsToWin, long seed) {
    static final int SEED = 100;
    static final Judgement MARGIN = new Judgement(100, 0, false, 0);
    static final Judgement BEST = new Judgement(100, 0, true, 0);

    private static final int WIN = 2 * Limits.SEEDS_IN_A_POSITION * SEED;

    // A seed on one's own side is more often won than lost, and each occupied pit is a choice of move.
    private static final int OWN_SEED = 15;
    private static final int OCCUPIED_PIT = 15;
    private static final int HAVING_THE_MOVE = 50;

    Judgement seeded(long newSeed) {
        return new Judgement(greed, blur, playsToWin, newSeed);
    }

    /** The value for a player of a finished game or round. */
    int result(SearchBoard board, int player) {
        int lead = board.score(player) - board.score(1 - player);
        return lead * greed + (playsToWin ? Integer.signum(lead) * WIN : 0);
    }

    /** The lead in seeds that {@link #result} gave this value for. */
    double seeds(int value) {
        return (Math.abs(value) > WIN ? value - Integer.signum(value) * WIN : value) / (double) SEED;
    }

    /** A guess at the value for a player of an unfinished game. */
    int guess(SearchBoard board, int player) {
        int rival = 1 - player;
        int value = SEED * (board.score(player) - board.score(rival))
                + OWN_SEED * (board.seedsOf(player) - board.seedsOf(rival))
                + OCCUPIED_PIT * (board.occupiedPits(player) - board.occupiedPits(rival))
                + (board.playerToMove() == player ? HAVING_THE_MOVE : -HAVING_THE_MOVE);
        return value * greed / 100 + (blur == 0 ? 0 : error(board.positionHash()));
    }

    private int error(long position) {
        long bits = (position ^ seed) * 0x9E3779B97F4A7C15L;
        return (int) ((bits >>> 33) % (2 * blur + 1)) - blur;
    }
}
