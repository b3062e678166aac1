package dev.mancala.cli.match;

import dev.mancala.engine.Budget;
import dev.mancala.engine.Level;
import dev.mancala.rules.Game;
import dev.mancala.rules.InvalidInputException;
import dev.mancala.rules.Move;
import java.util.List;
import java.util.SplittableRandom;

/** One side of a match. */
@FunctionalInterface
public interface Player {
    /** The seed is the same for all of this player's moves in one game. */
    Move choose(Game game, long seed);

    /** Reads {@code random} or {@code level:N}. */
    static Player parse(String text, Budget budget) {
        if (text.equals("random")) {
            return (game, seed) -> {
                List<Move> legal = game.position().legalMoves();
                return legal.get(new SplittableRandom(seed + game.ply()).nextInt(legal.size()));
            };
        }
        if (!text.startsWith("level:")) {
            throw new InvalidInputException(
                    "Unknown player " + InvalidInputException.quote(text) + ". A player is random or level:N.");
        }
        Level level = Level.parse(text);
        return (game, seed) -> level.choose(game, seed, budget);
    }
}
