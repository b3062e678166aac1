package dev.mancala.rules;

import java.util.List;

/**
 * How a game ended.
 *
 * @param winners seat indexes: one, or all the tied seats in a draw
 */
public record Outcome(List<Integer> winners, Reason reason) {
    public Outcome {
        winners = List.copyOf(winners);
    }

    public boolean isDraw() {
        return winners.size() > 1;
    }
}
