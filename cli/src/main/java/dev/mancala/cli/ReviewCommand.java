package dev.mancala.cli;

import dev.mancala.cli.match.Scoresheet;
import dev.mancala.cli.terminal.StatusLine;
import dev.mancala.engine.Oracle;
import dev.mancala.engine.Review;
import dev.mancala.engine.Tables;
import dev.mancala.rules.Game;
import dev.mancala.rules.narration.Narrator;
import dev.mancala.rules.record.GameRecord;
import dev.mancala.server.DataFolder;
import dev.mancala.server.view.RemarkView;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

@Command(
        name = "review",
        description = "Mark and explain the mistakes of each game in record files.",
        footer = "%nExample: mancala review club.ogn")
final class ReviewCommand implements Callable<Integer> {
    record Reviewed(List<RemarkView> moves, List<@Nullable Double> accuracy) {}

    @ParentCommand
    private Mancala mancala;

    @Spec
    private CommandSpec spec;

    @Mixin
    private RecordFiles files;

    @Mixin
    private Output output;

    @Override
    public Integer call() {
        PrintWriter err = spec.commandLine().getErr();
        Oracle oracle = Oracle.using(Tables.in(DataFolder.tables(), err::println));
        return files.forEach(mancala.in, record -> {
            Game game = record.game();
            Review review;
            try (StatusLine status = new StatusLine(err)) {
                status.show("Reviewing " + game.ply() + " moves");
                review = Review.of(
                        game,
                        Scoresheet.randomMoves(record),
                        oracle,
                        () -> false,
                        remark -> status.show(remark.before().ply() + " moves to go"));
            }
            Reviewed reviewed = new Reviewed(
                    review.remarks().stream()
                            .map(remark -> RemarkView.of(remark, Locale.ENGLISH))
                            .toList(),
                    RemarkView.accuracy(review, game));
            output.print(reviewed, () -> describe(record, reviewed));
        });
    }

    private static String describe(GameRecord record, Reviewed reviewed) {
        Narrator narrator = RecordFiles.narrator(record, record.game().at(0));
        Stream<String> faults = reviewed.moves().stream()
                .filter(move -> !move.harm().isEmpty())
                .map(move -> "Move %d, %s played %s: %s.%n  %s %s"
                        .formatted(
                                move.ply() + 1,
                                narrator.name(move.player()),
                                move.move(),
                                move.judgement(),
                                move.harm(),
                                move.advice()));
        Stream<String> accuracy = IntStream.range(0, reviewed.accuracy().size()).mapToObj(player -> {
            Double percent = reviewed.accuracy().get(player);
            return narrator.name(player)
                    + (percent == null ? " had no choice to make." : ": accuracy " + Math.round(percent) + "%.");
        });
        return Stream.concat(faults, accuracy).collect(Collectors.joining("\n", "", "\n"));
    }
}
