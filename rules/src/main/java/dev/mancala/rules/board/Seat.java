package dev.mancala.rules.board;

/**
 * A place at the board.
 *
 * @param id its name on the command line, such as {@code south}
 * @param code its name in a position, such as {@code S}
 */
public record Seat(String id, String code) {
    /** The index of the seat that moves first on a board for two. */
    public static final int SOUTH = 0;

    public static final int NORTH = 1;
}
