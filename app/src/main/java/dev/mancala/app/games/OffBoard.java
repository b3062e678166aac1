package dev.mancala.app.games;

import org.jspecify.annotations.Nullable;

/** The part of a sitting that is not on the board. */
public record OffBoard(
        @Nullable Clock clock,
        @Nullable Offer offer,
        @Nullable OffBoardEnding ending) {
    OffBoard with(@Nullable Offer pending) {
        return new OffBoard(clock, pending, ending);
    }

    OffBoard endedBy(OffBoardEnding ended) {
        return new OffBoard(clock, null, ended);
    }
}
