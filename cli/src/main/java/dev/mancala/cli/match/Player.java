package dev.mancala.cli.match;

import dev.mancala.rules.Game;
import dev.mancala.rules.Move;
import dev.mancala.rules.Rules;

/** One side of a match, for one game at a time. Any method may throw {@link Forfeit}. */
@FunctionalInterface
public interface Player extends AutoCloseable {
    /** The seed is the same for all of this player's moves in one game. */
    Move choose(Game game, long seed);

    default void begin(Rules rules, int seat) {}

    @Override
    default void close() {}
}
