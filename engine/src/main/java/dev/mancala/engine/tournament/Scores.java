package dev.mancala.engine.tournament;

/**
 * The search's values, for the player to move. A guess is in hundredths of a seed of final lead. A sure win is above all
 * guesses, and higher the sooner it comes; its lowest byte is the margin.
 */
final class Scores {
    static final int SEED = 100;
    static final int WIDEST_MARGIN = 255;
    static final int INFINITE = 1 << 20;

    private static final int PLY = WIDEST_MARGIN + 1;
    private static final int WIN = INFINITE - PLY;
    private static final int LEAST_WIN = WIN / 2;

    private Scores() {}

    /** A game that ends with this margin, so many moves after the root. */
    static int sure(int margin, int ply) {
        return Integer.signum(margin) * (WIN - ply * PLY) + margin;
    }

    static boolean isDecisive(int value) {
        return Math.abs(value) > LEAST_WIN;
    }

    /** The same value, seen from so many moves further on. */
    static int after(int value, int plies) {
        return isDecisive(value) ? value + Integer.signum(value) * plies * PLY : value;
    }

    static int pliesToTheEnd(int decisive) {
        return (WIN + WIDEST_MARGIN - Math.abs(decisive)) / PLY;
    }

    static double seeds(int value) {
        return isDecisive(value) ? value % PLY : value / (double) SEED;
    }
}
