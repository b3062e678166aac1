package dev.mancala.engine.packed;

/** Four units of a network side by side in a {@code long}, so that one addition adds to them all. */
public final class Units {
    private static final long SIGNS = 0x8000_8000_8000_8000L;
    private static final long ONES = 0x0001_0001_0001_0001L;

    private Units() {}

    /** What to add for this weight, which is that of the unit with this number. */
    public static long weight(int weight, int unit) {
        return (long) weight << (unit % 4 * Short.SIZE);
    }

    /** Makes the negative ones zero. */
    public static long positive(long sums) {
        // Raised by half its range, no unit borrows from its neighbour.
        long raised = sums + SIGNS;
        long signs = raised & SIGNS;
        return raised & (signs - (signs >>> 15));
    }

    /** The four added together; one less, at times, if some are negative. */
    public static int total(long units) {
        return (int) ((units * ONES) >> 48);
    }
}
