package dev.mancala.server.view;

import dev.mancala.rules.board.Board;
import dev.mancala.rules.board.Hole;
import dev.mancala.rules.board.Seat;
import java.util.List;
import java.util.Locale;

/** A board, for drawing. */
public record BoardView(String shape, List<String> seats, List<Hole> holes) {
    public static BoardView of(Board board) {
        return new BoardView(
                board.shape().name().toLowerCase(Locale.ROOT),
                board.seats().stream().map(Seat::id).toList(),
                board.holes());
    }
}
