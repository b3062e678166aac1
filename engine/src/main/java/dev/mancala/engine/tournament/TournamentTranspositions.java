package dev.mancala.engine.tournament;

import java.util.Arrays;

/**
 * The tournament search's transposition table, kept from move to move. An entry is one {@code long}, so threads share it
 * without a lock. Keys are hashes: nothing that rests on it is called exact.
 */
public final class TournamentTranspositions {
    static final long NOTHING = 0;
    static final int AT_LEAST = 1;
    static final int AT_MOST = 2;

    // From the top: 25 bits of the key, the value, the depth, the search's age, the move and the bound.
    private static final int CHECK_SHIFT = 39;
    private static final int VALUE_SHIFT = 17;
    private static final int DEPTH_SHIFT = 9;
    private static final int AGE_SHIFT = 6;
    private static final int MOVE_SHIFT = 2;
    private static final int AGES = 8;
    private static final int SLOTS = 2;

    private final long[] entries;
    private int age;

    public TournamentTranspositions(long bytes) {
        entries = new long[(int) Long.highestOneBit(Math.max(SLOTS, Math.min(1 << 30, bytes / Long.BYTES)))];
    }

    public void clear() {
        Arrays.fill(entries, NOTHING);
    }

    /** What was stored before now is the first to be replaced. */
    void age() {
        age = (age + 1) % AGES;
    }

    long find(long key) {
        int slot = bucket(key);
        long first = entries[slot];
        long second = entries[slot + 1];
        return matches(first, key) ? first : matches(second, key) ? second : NOTHING;
    }

    /** The first slot of a bucket keeps the deepest search, and the second the latest. */
    void store(long key, int value, int bound, int depth, int move) {
        int slot = bucket(key);
        long first = entries[slot];
        boolean kept = !matches(first, key) && depth(first) > depth && ((int) first >> AGE_SHIFT & (AGES - 1)) == age;
        entries[kept ? slot + 1 : slot] = check(key) << CHECK_SHIFT
                | (long) (value + Scores.INFINITE) << VALUE_SHIFT
                | (depth << DEPTH_SHIFT | age << AGE_SHIFT | (move + 1) << MOVE_SHIFT | bound);
    }

    static int value(long entry) {
        return ((int) (entry >>> VALUE_SHIFT) & ((1 << (CHECK_SHIFT - VALUE_SHIFT)) - 1)) - Scores.INFINITE;
    }

    static int depth(long entry) {
        return (int) entry >> DEPTH_SHIFT & 0xFF;
    }

    /** -1 if it has none. */
    static int move(long entry) {
        return ((int) entry >> MOVE_SHIFT & 0xF) - 1;
    }

    static boolean has(long entry, int bound) {
        return (entry & bound) != 0;
    }

    private static boolean matches(long entry, long key) {
        return entry >>> CHECK_SHIFT == check(key);
    }

    private static long check(long key) {
        return key >>> 8 & ((1L << (Long.SIZE - CHECK_SHIFT)) - 1);
    }

    private int bucket(long key) {
        return (int) (key >>> 33) & (entries.length - SLOTS);
    }
}
