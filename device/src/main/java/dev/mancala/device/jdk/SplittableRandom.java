package dev.mancala.device.jdk;

/** Stands in for {@link java.util.SplittableRandom}, with the same values: SplitMix64. */
public final class SplittableRandom {
    private long state;

    public SplittableRandom(long seed) {
        state = seed;
    }

    public long nextLong() {
        state += 0x9E37_79B9_7F4A_7C15L;
        long mixed = (state ^ state >>> 30) * 0xBF58_476D_1CE4_E5B9L;
        mixed = (mixed ^ mixed >>> 27) * 0x94D0_49BB_1331_11EBL;
        return mixed ^ mixed >>> 31;
    }
}
