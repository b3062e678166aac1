package dev.mancala.engine.kalah;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A move order learned from the cost of real proofs: a network with one hidden layer. Each fact about a move adds a
 * weight to every unit; the promise is the first half of the units that end above zero, less the second half.
 *
 * <p>Four units share a {@code long}, so that the sums need no loop over units.
 */
final class Instinct implements MoveOrder {
    static final int UNITS = 32;
    static final int MOST_PITS = 6;

    // Counts above this all look alike.
    private static final int MANY = 15;
    private static final int KIND = MANY + 1;
    private static final int PLAYED = 2 * MOST_PITS * KIND;
    private static final int GAIN = PLAYED + MOST_PITS * KIND;
    private static final int NEEDED = GAIN + KIND;
    private static final int DISTANCE = NEEDED + KIND;
    private static final int EXTRA_TURN = DISTANCE + KIND;

    /** Every fact has one set of weights for a move that ends the turn, and one for a move that does not. */
    static final int FACTS = 2 * EXTRA_TURN;

    private static final int WORDS = UNITS / 4;
    private static final long SIGNS = 0x8000_8000_8000_8000L;
    private static final long ONES = 0x0001_0001_0001_0001L;

    private final Rows rows;
    private final long[] words;
    private final int[] facts;

    /** @param weights each fact's units in turn */
    Instinct(Rows rows, byte[] weights) {
        this.rows = rows;
        words = new long[FACTS * WORDS];
        for (int i = 0; i < weights.length; i++) {
            words[i / 4] += (long) weights[i] << (i % 4 * Short.SIZE);
        }
        facts = new int[factsOfAMove(rows)];
    }

    /** The weights that were learned for these rules or rules much like them, if any were. */
    static byte @Nullable [] weights(HouseRules rules) {
        return rules.leftovers() == HouseRules.Leftovers.OWNER ? Resources.read(fileName(rules)) : null;
    }

    static String fileName(HouseRules rules) {
        HouseRules.Capture capture =
                rules.capture() == HouseRules.Capture.EMPTY ? HouseRules.Capture.STANDARD : rules.capture();
        return "kalah-" + rules.pits() + "-" + capture.name().toLowerCase(Locale.ROOT) + ".order";
    }

    static int factsOfAMove(Rows rows) {
        return 2 * rows.pits + 4;
    }

    /** The pits afterwards, the move and its gain, the seeds still needed, and how far off the endgames are. */
    static void describe(Rows rows, Node node, Child child, int endgameSeeds, int[] facts) {
        Step step = child.step;
        int first = step.sign > 0 ? EXTRA_TURN : 0;
        int pits = rows.pits;
        for (int pit = 0; pit < pits; pit++) {
            facts[pit] = first + pit * KIND + Math.min(MANY, rows.seeds(step.moving, pit));
            facts[pits + pit] = first + (MOST_PITS + pit) * KIND + Math.min(MANY, rows.seeds(step.waiting, pit));
        }
        int pit = pits - 1 - child.shift / 7;
        // Half the seeds that the mover must still win.
        int needed = (child.seeds + node.target - step.gain + 1) / 4;
        facts[2 * pits] = first + PLAYED + pit * KIND + Math.min(MANY, rows.seeds(node.moving, pit));
        facts[2 * pits + 1] = first + GAIN + Math.max(0, Math.min(MANY, step.gain));
        facts[2 * pits + 2] = first + NEEDED + Math.min(MANY, needed);
        facts[2 * pits + 3] = first + DISTANCE + Math.min(MANY, child.seeds - endgameSeeds);
    }

    @Override
    public int promise(Node node, Child child, int endgameSeeds) {
        describe(rows, node, child, endgameSeeds, facts);
        // Each unit starts from its sign bit, so that none borrows from its neighbour in the end.
        long a = SIGNS;
        long b = SIGNS;
        long c = SIGNS;
        long d = SIGNS;
        long e = SIGNS;
        long f = SIGNS;
        long g = SIGNS;
        long h = SIGNS;
        long[] words = this.words;
        for (int fact : facts) {
            int at = fact * WORDS;
            h += words[at + 7];
            a += words[at];
            b += words[at + 1];
            c += words[at + 2];
            d += words[at + 3];
            e += words[at + 4];
            f += words[at + 5];
            g += words[at + 6];
        }
        return total(positive(a) + positive(b) + positive(c) + positive(d))
                - total(positive(e) + positive(f) + positive(g) + positive(h));
    }

    private static long positive(long units) {
        long signs = units & SIGNS;
        return units & (signs - (signs >>> 15));
    }

    private static int total(long units) {
        return (int) ((units * ONES) >>> 48);
    }
}
