package dev.mancala.engine.kalah;

import dev.mancala.engine.kalah.HouseRules.Capture;
import dev.mancala.engine.kalah.HouseRules.End;
import dev.mancala.engine.kalah.HouseRules.Origin;
import dev.mancala.engine.packed.PackedRows;

/**
 * The rules of Kalah on packed rows. A sowing is two additions, looked up by pit and seeds. A pit is named by its
 * shift: the place of its lowest bit in the row.
 */
final class KalahKernel {
    /** The shift of no pit: every row has a zero there. */
    static final int NOWHERE = 63;

    final HouseRules rules;
    final PackedRows rows;

    private final int pitMask;
    private final int width;
    private final int facingSum;
    private final long[] toOwn;
    private final long[] toOther;

    // Seeds stored, then the shift of the last pit if it could capture, then the sign; a byte each.
    private final int[] endings;

    // The last seed is taken too if, counting itself, the capture is of more than this.
    private final int lastSeedStays;

    KalahKernel(HouseRules rules) {
        this.rules = rules;
        rows = new PackedRows(rules.pits());
        pitMask = rows.pitMask;
        width = rows.width;
        facingSum = (rows.pits - 1) * width;
        lastSeedStays = switch (rules.capture()) {
            case EMPTY -> 0;
            case STANDARD -> 1;
            case OPPOSITE, NONE -> Integer.MAX_VALUE;
        };
        toOwn = new long[(facingSum + 1) << width];
        toOther = new long[toOwn.length];
        endings = new int[toOwn.length];
        for (int pit = 0; pit < rows.pits; pit++) {
            tabulate(pit);
        }
    }

    private void tabulate(int origin) {
        int store = rows.pits;
        long own = 0;
        long other = 0;
        int stored = 0;
        int hole = origin;
        for (int seeds = 1; seeds <= rows.mostSeeds; seeds++) {
            do {
                hole = (hole + 1) % (2 * store + 1);
            } while (hole == origin && rules.origin() == Origin.SKIP);
            own += hole < store ? rows.one(hole) : 0;
            stored += hole == store ? 1 : 0;
            other += hole > store ? rows.one(hole - store - 1) : 0;
            int last = hole < store && rules.capture() != Capture.NONE ? rows.shift(hole) : NOWHERE;
            int sowing = rows.shift(origin) << width | seeds;
            toOwn[sowing] = own - seeds * rows.one(origin);
            toOther[sowing] = other;
            endings[sowing] = stored | last << 8 | (hole == store ? 1 : -1) << 16;
        }
    }

    /** Plays a pit that holds seeds, and says whether that was legal. */
    boolean play(long moving, long waiting, int shift, Successor step) {
        sow(moving, waiting, shift, step);
        return (step.moving != 0 && step.waiting != 0) || settleMove(waiting, step);
    }

    private boolean settleMove(long waitingBefore, Successor step) {
        if (waitingBefore == 0 && rules.end() == End.FEEDING && !fed(step)) {
            return false;
        }
        settle(step);
        return true;
    }

    /**
     * The sowing and its capture, whatever rows they leave empty. Captures cannot be predicted, so nothing branches:
     * each condition becomes a mask of all ones or all zeros. Sowing the two seeds of pit B:
     *
     * <pre>
     * shift     35 28 21 14  7  0        35 28 21 14  7  0
     * pit        A  B  C  D  E  F         a  b  c  d  e  f
     * moving     1  2  4  0  3  3   other 2  2  5  1  1  4
     * toOwn      0 -2  1  1  0  0
     * own        1  0  5  1  3  3   last = 14, the shift of D
     * </pre>
     *
     * D now holds one, so {@code landed} is all ones. The pit that faces it is at 35 - 14 = 21, which is c, so {@code
     * facing} is 5 and {@code lastSeed} is 1. Both are subtracted, and the gain is 6. The turn passes, so {@code sign} is
     * -1, and the rows change places by exclusive or.
     */
    void sow(long moving, long waiting, int shift, Successor step) {
        int sowing = sowing(moving, shift);
        long own = moving + toOwn[sowing];
        long other = waiting + toOther[sowing];
        int ending = endings[sowing];
        int last = ending >> 8 & 0xFF;
        int landed = ((((int) (own >>> last) & pitMask) ^ 1) - 1) >> 31;
        int facing = (int) (other >>> (facingSum - last)) & pitMask & landed;
        int lastSeed = (lastSeedStays - (facing - landed)) >>> 31;
        own -= (long) lastSeed << last;
        other -= (long) facing << (facingSum - last);
        int sign = ending >> 16;
        long exchange = (own ^ other) & (sign >> 1);
        step.set(own ^ exchange, other ^ exchange, (ending & 0xFF) + facing + lastSeed, sign);
    }

    /** Passes, or ends the game, if an empty row calls for it. */
    void settle(Successor step) {
        if (rules.end() == End.FEEDING && step.moving == 0) {
            step.set(step.waiting, 0, step.gain, -step.sign);
        }
        boolean over = step.moving == 0
                || (step.waiting == 0 && rules.end() == End.EITHER_ROW)
                || (step.waiting == 0 && rules.end() == End.FEEDING && !canFeed(step.moving));
        if (over) {
            int lead = rows.sum(step.moving) - rows.sum(step.waiting);
            step.set(0, 0, step.gain + step.sign * rules.leftoverWorth() * lead, step.sign);
        }
    }

    private boolean canFeed(long row) {
        Successor trial = new Successor();
        for (long pits = rows.occupied(row); pits != 0; pits &= pits - 1) {
            sow(row, 0, Long.numberOfTrailingZeros(pits), trial);
            if (fed(trial)) {
                return true;
            }
        }
        return false;
    }

    private static boolean fed(Successor step) {
        return (step.sign > 0 ? step.waiting : step.moving) != 0;
    }

    /** What this move adds to the other row, before any capture. */
    long given(long moving, int shift) {
        return toOther[sowing(moving, shift)];
    }

    /** The shift of the pit that this move captures from, whatever that holds; or {@link #NOWHERE}. */
    int target(long moving, int shift) {
        int sowing = sowing(moving, shift);
        int last = endings[sowing] >> 8 & 0xFF;
        return ((moving + toOwn[sowing]) >>> last & pitMask) == 1 ? facingSum - last : NOWHERE;
    }

    private int sowing(long moving, int shift) {
        return shift << width | ((int) (moving >>> shift) & pitMask);
    }
}
