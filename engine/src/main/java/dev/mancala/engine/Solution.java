package dev.mancala.engine;

import dev.mancala.rules.Move;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The proven result of perfect play.
 *
 * @param margin the final lead in seeds of the player to move, whom it follows through a swap of seats. In a game
 *     without a score, the winner is counted as having every seed. In a match it is the lead in the last round:
 *     {@link dev.mancala.rules.Position#verdict} says who wins
 * @param line perfect play, from the position on; empty if the game is over
 * @param moves the margin after each legal move, if that was asked for
 */
public record Solution(int margin, List<Move> line, Map<Move, Integer> moves, long nodes) {
    public Solution {
        line = List.copyOf(line);
        moves = Collections.unmodifiableMap(new LinkedHashMap<>(moves));
    }

    public Optional<Move> best() {
        return line.stream().findFirst();
    }
}
