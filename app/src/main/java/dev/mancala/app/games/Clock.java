package dev.mancala.app.games;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalLong;

/**
 * Each player's time, in milliseconds.
 *
 * @param left by player, as it stood when the clock last changed
 * @param running whose time is being spent, or {@link #STOPPED}
 * @param since when it last changed
 * @param fromPly the ply at which the last seat was taken
 */
public record Clock(long base, long increment, List<Long> left, int running, long since, int fromPly) {
    public static final int STOPPED = -1;

    public Clock {
        left = List.copyOf(left);
    }

    public static Clock set(long base, long increment, int players) {
        return new Clock(base, increment, Collections.nCopies(players, base), STOPPED, 0, 0);
    }

    public long left(int player, long now) {
        return player == running ? Math.max(0, left.get(player) - Math.max(0, now - since)) : left.get(player);
    }

    /** When the running player's time is up. */
    OptionalLong deadline() {
        return running == STOPPED ? OptionalLong.empty() : OptionalLong.of(since + left.get(running));
    }

    Clock reset() {
        return set(base, increment, left.size());
    }

    Clock from(int ply) {
        return new Clock(base, increment, left, running, since, ply);
    }

    /** Charges the time spent, and goes on for the next player, who may be the same one. */
    Clock pressed(boolean endsTurn, int next, long now) {
        List<Long> charged = new ArrayList<>(left);
        if (running != STOPPED) {
            charged.set(running, left(running, now) + (endsTurn ? increment : 0));
        }
        return new Clock(base, increment, charged, next, now, fromPly);
    }
}
