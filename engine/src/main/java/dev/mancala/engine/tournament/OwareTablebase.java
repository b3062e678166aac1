package dev.mancala.engine.tournament;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.IntStream;

/**
 * An endgame tablebase: the value of every Oware or Wari position with at most so many seeds in play: what its mover will add to their lead,
 * if play goes on past a majority and a cycle shares its seeds evenly. There is a layer for each number of seeds, and in
 * it a byte for each position.
 */
public record OwareTablebase(List<ByteBuffer> layers) {
    /** What a value of zero is kept as. */
    static final int ZERO = 32;

    /** The mover can get at least the value, however a cycle is scored. */
    static final int FORCED = 64;

    /** The opponent can hold them to the value, however a cycle is scored. */
    static final int HELD = 128;

    private static final long[] FIRST_NUMBERS = IntStream.range(0, ZERO)
            .mapToLong(seeds -> OwareKernel.ROWS.firstNumber(0, seeds))
            .toArray();

    int seeds() {
        return layers.size() - 1;
    }

    int entry(long moving, long waiting) {
        return layers.get(OwareKernel.sum(moving + waiting)).get(place(moving, waiting));
    }

    static int place(long moving, long waiting) {
        return (int) (OwareKernel.ROWS.number(moving, waiting) - FIRST_NUMBERS[OwareKernel.sum(moving + waiting)]);
    }

    static int size(int seeds) {
        return (int) (FIRST_NUMBERS[seeds + 1] - FIRST_NUMBERS[seeds]);
    }

    static int value(int entry) {
        return (entry & (FORCED - 1)) - ZERO;
    }

    static boolean isExact(int entry) {
        return (entry & (FORCED | HELD)) == (FORCED | HELD);
    }
}
