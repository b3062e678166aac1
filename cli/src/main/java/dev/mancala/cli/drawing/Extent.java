package dev.mancala.cli.drawing;

import dev.mancala.rules.board.Board;

/** The size of a board, in pit widths. */
record Extent(double width, double height) {
    boolean isTwoRows() {
        return height == 2;
    }

    static Extent of(Board board) {
        return new Extent(
                board.holes().stream()
                        .mapToDouble(hole -> hole.x() + hole.width() / 2)
                        .max()
                        .orElseThrow(),
                board.holes().stream()
                        .mapToDouble(hole -> hole.y() + hole.height() / 2)
                        .max()
                        .orElseThrow());
    }
}
