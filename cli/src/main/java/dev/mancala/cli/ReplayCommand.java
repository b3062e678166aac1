package dev.mancala.cli;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.mancala.rules.Game;
import dev.mancala.rules.InvalidInputException;
import dev.mancala.rules.Move;
import dev.mancala.rules.narration.Narrator;
import dev.mancala.rules.record.GameRecord;
import dev.mancala.server.view.State;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "replay",
        description = "Check every game in record files, and say how each stands.",
        footer = "%nExample: mancala replay club.ogn")
final class ReplayCommand implements Callable<Integer> {
    record Replayed(@JsonUnwrapped State state, Map<String, String> tags, List<String> moves) {}

    @ParentCommand
    private Mancala mancala;

    @Mixin
    private RecordFiles files;

    @Option(names = "--ogn", description = "Print each game again, as clean OGN.")
    private boolean ogn;

    @Mixin
    private Output output;

    @Override
    public Integer call() {
        if (ogn && output.isJson()) {
            throw new InvalidInputException("Choose --ogn or --json, not both.");
        }
        return files.forEach(mancala.in, record -> {
            Game game = record.game();
            List<String> moves = game.moves().stream().map(Move::toString).toList();
            output.print(
                    new Replayed(State.of(game.position()), record.tags(), moves),
                    () -> ogn ? record.toString() : describe(record));
        });
    }

    private static String describe(GameRecord record) {
        Game game = record.game();
        Narrator narrator = RecordFiles.narrator(record, game);
        String standing = game.isOver()
                ? narrator.result(game.position())
                : narrator.name(game.position().turn()) + " is to move in " + game.position() + ".";
        return game.rules().shortText() + ", " + game.ply() + (game.ply() == 1 ? " move. " : " moves. ") + standing;
    }
}
