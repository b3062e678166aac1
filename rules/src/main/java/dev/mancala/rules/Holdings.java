package dev.mancala.rules;

import dev.mancala.rules.board.Board;
import dev.mancala.rules.board.Territory;

/** The seeds in each of up to five seats' pits, side by side in one number, so that one addition keeps it up. */
final class Holdings {
    private static final int BITS_A_SEAT = 12;
    private static final int SEAT_MASK = (1 << BITS_A_SEAT) - 1;
    private static final long ONE_FOR_EACH_SEAT = 0x001_001_001_001_001L;

    private Holdings() {}

    /** What one seed adds, for each of a position's cells: nothing, except in a pit. */
    static long[] shares(Board board, Territory territory, int cells) {
        long[] shares = new long[cells];
        for (int pit = 0; pit < board.pits(); pit++) {
            shares[pit] = 1L << (BITS_A_SEAT * territory.owner(pit));
        }
        return shares;
    }

    static int of(long held, int seat) {
        return (int) (held >>> (BITS_A_SEAT * seat)) & SEAT_MASK;
    }

    /** The product's top field is the sum of all five. */
    static int total(long held) {
        return of(held * ONE_FOR_EACH_SEAT, 4);
    }
}
