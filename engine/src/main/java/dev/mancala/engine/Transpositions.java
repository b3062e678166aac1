package dev.mancala.engine;

/**
 * What the search has learned of positions, shared between threads without a lock: a key is stored mixed with its entry,
 * so one that two threads wrote at once matches nothing.
 */
final class Transpositions {
    static final long MISSING = 0;

    /** The depth of an entry that rests on finished games alone, and so holds at any depth. */
    static final int PROVEN = 255;

    static final int AT_LEAST = 1;
    static final int AT_MOST = 2;
    static final int EXACTLY = AT_LEAST | AT_MOST;

    private static final int FEWEST = 1 << 4;
    private static final int MOST = 1 << 20;

    // Buckets of two entries, each a key and its data. The first keeps the deepest search, the second the latest.
    private final long[] slots;

    /** A table that suits a search of this many nodes, and takes at most 16 MB. */
    Transpositions(long nodes) {
        slots = new long[2 * (int) Long.highestOneBit(Math.max(FEWEST, Math.min(MOST, nodes)))];
    }

    long find(long key) {
        int bucket = bucket(key);
        for (int slot = bucket; slot < bucket + 4; slot += 2) {
            long entry = slots[slot + 1];
            if ((slots[slot] ^ entry) == key) {
                return entry;
            }
        }
        return MISSING;
    }

    void store(long key, int value, int bound, int depth, int move) {
        int slot = bucket(key);
        long first = slots[slot + 1];
        if ((slots[slot] ^ first) != key && depth(first) > depth) {
            slot += 2;
        }
        long entry = (long) value << 32 | move << 16 | depth << 8 | bound;
        slots[slot] = key ^ entry;
        slots[slot + 1] = entry;
    }

    static int value(long entry) {
        return (int) (entry >> 32);
    }

    static int move(long entry) {
        return (int) entry >>> 16;
    }

    static int depth(long entry) {
        return (int) entry >>> 8 & 0xFF;
    }

    /** Whether the entry answers a search with this window. */
    static boolean settles(long entry, int alpha, int beta) {
        int bound = (int) entry & EXACTLY;
        return bound == EXACTLY
                || (bound == AT_LEAST && value(entry) >= beta)
                || (bound == AT_MOST && value(entry) <= alpha);
    }

    private int bucket(long key) {
        return (int) (key >>> 32) & (slots.length - 4);
    }
}
