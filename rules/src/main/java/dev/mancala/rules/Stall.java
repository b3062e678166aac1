package dev.mancala.rules;

/**
 * When a game that is going nowhere ends. Both counts start again whenever a store changes.
 *
 * @param occurrences the game ends when a position arises this many times
 * @param quietMoves or after this many moves in a row without progress
 */
public record Stall(int occurrences, int quietMoves, Reason reason) {
    /** For games in which every move brings the end nearer. */
    public static final Stall IMPOSSIBLE = new Stall(Integer.MAX_VALUE, Integer.MAX_VALUE, Reason.STALLED);

    public static final Stall SECOND_OCCURRENCE = new Stall(2, Integer.MAX_VALUE, Reason.REPETITION);

    /** This program's convention, for games whose tradition has no such rule. */
    public static final Stall CONVENTION = new Stall(3, 200, Reason.STALLED);
}
