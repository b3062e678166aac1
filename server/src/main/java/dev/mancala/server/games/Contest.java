package dev.mancala.server.games;

import org.jspecify.annotations.Nullable;

/** What stands between the players of a game, besides the board. */
public record Contest(
        @Nullable Clock clock,
        @Nullable Offer offer,
        @Nullable Verdict verdict) {
    Contest with(@Nullable Offer pending) {
        return new Contest(clock, pending, verdict);
    }

    Contest endedBy(Verdict ending) {
        return new Contest(clock, null, ending);
    }
}
