package dev.mancala.cli.drawing;

import dev.mancala.rules.Position;
import dev.mancala.rules.board.Board;
import dev.mancala.rules.board.Hole;
import dev.mancala.rules.board.Seat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A board in a box of characters, as seen from one seat. */
public record TextBoard(Ink ink, int viewer) {
    private static final int COLUMNS_A_PIT = 5;
    private static final int LINES_A_PIT = 2;

    private record Label(String text, UnaryOperator<String> paint) {}

    public String draw(Position position) {
        Board board = position.rules().board();
        Extent extent = Extent.of(board);
        int right = (int) Math.round(extent.width() * COLUMNS_A_PIT) + 3;
        int bottom = (int) Math.round(extent.height() * LINES_A_PIT) + 1;
        List<TreeMap<Integer, Label>> lines =
                Stream.generate(TreeMap<Integer, Label>::new).limit(bottom + 2L).toList();

        lines.get(1).put(0, new Label("╭" + "─".repeat(right - 1) + "╮", ink::faint));
        lines.get(bottom).put(0, new Label("╰" + "─".repeat(right - 1) + "╯", ink::faint));
        for (int line = 2; line < bottom; line++) {
            lines.get(line).put(0, new Label("│", ink::faint));
            lines.get(line).put(right, new Label("│", ink::faint));
        }
        for (Hole hole : board.holes()) {
            double x = viewer == Seat.NORTH ? extent.width() - hole.x() : hole.x();
            double y = viewer == Seat.NORTH ? extent.height() - hole.y() : hole.y();
            int column = (int) Math.round(x * COLUMNS_A_PIT) - 1;
            int line = 1 + (int) Math.round(y * LINES_A_PIT);
            int owner = hole.isStore() ? hole.owner() : position.territory().owner(hole.index());
            int seeds = position.seeds(hole.index());
            String count = hole.isStore() ? "[%2d]".formatted(seeds) : seeds == 0 ? "(  )" : "(%2d)".formatted(seeds);
            lines.get(line).put(column, new Label(count, text -> ink.seat(owner, text)));
            int nameLine = hole.isStore() ? line + 1 : y < extent.height() / 2 ? 0 : bottom + 1;
            lines.get(nameLine).put(column + 2, new Label(hole.name(), text -> ink.seat(owner, text)));
        }
        return lines.stream().map(TextBoard::write).collect(Collectors.joining("\n"));
    }

    private static String write(TreeMap<Integer, Label> labels) {
        StringBuilder line = new StringBuilder();
        int written = 0;
        for (Map.Entry<Integer, Label> entry : labels.entrySet()) {
            int gap = Math.max(0, entry.getKey() - written);
            Label label = entry.getValue();
            line.append(" ".repeat(gap)).append(label.paint.apply(label.text));
            written += gap + label.text.length();
        }
        return line.toString();
    }
}
