package dev.mancala.cli;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.mancala.engine.Budget;
import dev.mancala.rules.Game;
import dev.mancala.rules.SearchBoard;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "perft",
        description = "Count the sequences of exactly DEPTH moves, to check one program's rules against another's.",
        footer = "%nExample: mancala perft kalah 8")
final class PerftCommand implements Runnable {
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Count(long nodes, double seconds, @Nullable Map<String, Long> moves) {}

    @Mixin
    private GameArguments arguments;

    @Parameters(
            index = "1",
            paramLabel = "DEPTH",
            description = "How many moves. An extra turn is a move; a pass is not.")
    private int depth;

    @Option(names = "--divide", description = "Also count by first move.")
    private boolean divide;

    @Mixin
    private Output output;

    @Override
    public void run() {
        Game game = arguments.game();
        Bounds.check("DEPTH", depth, 0, Budget.DEEPEST);
        long began = System.nanoTime();
        Map<String, Long> byMove = new LinkedHashMap<>();
        if (depth > 0) {
            game.position()
                    .legalMoves()
                    .forEach(move -> byMove.put(move.toString(), new SearchBoard(game.play(move)).perft(depth - 1)));
        }
        long nodes = depth == 0
                ? 1
                : byMove.values().stream().mapToLong(Long::longValue).sum();
        Count count = new Count(nodes, (System.nanoTime() - began) / 1e9, divide ? byMove : null);
        output.print(count, () -> {
            StringBuilder text = new StringBuilder();
            if (divide) {
                byMove.forEach((move, sequences) ->
                        text.append(move).append(' ').append(sequences).append('\n'));
            }
            return text + String.format(Locale.ROOT, "%d sequences in %.2f s", nodes, count.seconds());
        });
    }
}
