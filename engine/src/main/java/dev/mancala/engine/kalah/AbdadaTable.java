package dev.mancala.engine.kalah;

/** The positions that threads are searching now, for ABDADA. It only steers them apart, so a lost or stale note does no harm. */
final class AbdadaTable {
    private final long[] keys = new long[1 << 13];

    /** Notes the position, and says whether nobody was there. */
    boolean enter(long key) {
        if (keys[place(key)] == key) {
            return false;
        }
        keys[place(key)] = key;
        return true;
    }

    void leave(long key) {
        keys[place(key)] = 0;
    }

    private int place(long key) {
        return (int) (key >>> 24) & (keys.length - 1);
    }
}
