package dev.mancala.rules.games;

import dev.mancala.rules.Limits;
import dev.mancala.rules.Option;

/** The options that size a two-row board. */
final class Sizes {
    static final Option<Integer> PITS = Option.number("pits", 6, 1, Limits.PITS_A_SIDE);
    static final Option<Integer> SEEDS = Option.number("seeds", 4, 1, Limits.SEEDS_A_PIT);

    private Sizes() {}
}
