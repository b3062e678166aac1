package dev.mancala.rules;

/** The sizes past which input is refused. */
public final class Limits {
    public static final int PITS_A_SIDE = 12;
    public static final int SEEDS_A_PIT = 12;
    public static final int SEEDS_IN_A_POSITION = 1_000;
    public static final int MOVES_IN_A_GAME = 100_000;
    public static final int BYTES_IN_A_RECORD = 1 << 20;
    public static final int NESTED_VARIATIONS = 100;
    public static final int ROUNDS = 1_000;
    public static final int HEAD_START = 12;

    private Limits() {}
}
