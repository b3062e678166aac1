package dev.mancala.cli;

import dev.mancala.app.view.StageView;
import dev.mancala.rules.Game;
import dev.mancala.rules.InvalidInputException;
import dev.mancala.rules.Move;
import dev.mancala.rules.narration.Narrator;
import dev.mancala.rules.record.GameRecord;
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
            output.print(
                    StageView.state(game.position())
                            .put("tags", record.tags())
                            .put("moves", game.moves(), Move::toString),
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
