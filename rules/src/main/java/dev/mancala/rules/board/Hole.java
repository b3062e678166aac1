package dev.mancala.rules.board;

/**
 * A pit or a store. Its place is the centre of a box measured in pit widths, as South sees the board, with y growing
 * towards South.
 *
 * @param index its place in a position: the pits come first, then one store for each seat
 * @param owner the seat that owns it at the start
 */
public record Hole(
        int index, String name, boolean isStore, int owner, double x, double y, double width, double height) {
    /** False for the stores of a game that has none, which a position still lists as 0. */
    public boolean hasPlace() {
        return width > 0;
    }
}
