package dev.mancala.cli;

import dev.mancala.app.view.StageView;
import dev.mancala.cli.drawing.Ink;
import dev.mancala.cli.drawing.SvgBoard;
import dev.mancala.cli.drawing.TextBoard;
import dev.mancala.rules.InvalidInputException;
import dev.mancala.rules.Move;
import dev.mancala.rules.Position;
import dev.mancala.rules.board.Seat;
import dev.mancala.rules.narration.Narrator;
import java.util.Locale;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "show",
        description = "Show the board after some moves.",
        footer = "%nExample: mancala show kalah --moves \"C F\"")
final class ShowCommand implements Runnable {
    @Mixin
    private GameArguments arguments;

    @Option(names = "--svg", description = "Print a picture, as SVG.")
    private boolean svg;

    @Mixin
    private Output output;

    @Override
    public void run() {
        if (svg && output.isJson()) {
            throw new InvalidInputException("Choose --svg or --json, not both.");
        }
        Position position = arguments.game().position();
        output.print(StageView.state(position), () -> svg ? SvgBoard.draw(position) : describe(position));
    }

    private static String describe(Position position) {
        Narrator narrator = Narrator.of(position.rules(), Locale.ENGLISH);
        String status = position.outcome()
                .map(outcome -> narrator.ending(outcome) + " " + narrator.result(position))
                .orElseGet(() -> narrator.name(position.turn()) + " to move: "
                        + position.legalMoves().stream().map(Move::toString).collect(Collectors.joining(" ")));
        return String.join(
                "\n", new TextBoard(Ink.forTerminal(), Seat.SOUTH).draw(position), status, "Position: " + position);
    }
}
