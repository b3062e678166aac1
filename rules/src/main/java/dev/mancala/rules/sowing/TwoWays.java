package dev.mancala.rules.sowing;

import dev.mancala.rules.board.Direction;
import org.jspecify.annotations.Nullable;

/** A lap that may be sown in either direction. */
public record TwoWays(Lap counterClockwise, Lap clockwise) {
    public static TwoWays of(Circuit counterClockwise) {
        return new TwoWays(Lap.along(counterClockwise), Lap.along(counterClockwise.reversed()));
    }

    /** Counter-clockwise, unless told otherwise. */
    public Lap going(@Nullable Direction direction) {
        return direction == Direction.CW ? clockwise : counterClockwise;
    }
}
