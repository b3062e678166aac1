package dev.mancala.cli;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.mancala.cli.match.Match;
import dev.mancala.cli.match.Player;
import dev.mancala.cli.match.Tally;
import dev.mancala.cli.terminal.StatusLine;
import dev.mancala.engine.Budget;
import java.util.Locale;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "match",
        description = "Play a match between two computer players, with seats alternating.",
        footer = "%nExample: mancala match kalah --first level:6 --second level:5 --games 400")
final class MatchCommand implements Runnable {
    private static final int MOST_GAMES = 1_000_000;

    record Report(
            int wins,
            int draws,
            int losses,
            double elo,
            @JsonProperty("elo_error") double eloError,
            long seed) {}

    @Spec
    private CommandSpec spec;

    @Mixin
    private RulesArgument rules;

    @Option(
            names = "--first",
            required = true,
            paramLabel = "PLAYER",
            description = "The player whose result is shown: random, or level:N for N from 1 to 10.")
    private String first;

    @Option(
            names = "--second",
            required = true,
            paramLabel = "PLAYER",
            description = "The opponent, in every other seat.")
    private String second;

    @Option(names = "--games", required = true, paramLabel = "N", description = "How many games.")
    private int games;

    @Option(
            names = "--movetime",
            paramLabel = "MS",
            description =
                    "The most milliseconds for a move. Level 10 uses them all, unless it proves its move (default: 1800).")
    private @Nullable Integer movetime;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Repeats a match between levels 1 to 9 exactly (default: random).")
    private @Nullable Long seed;

    @Mixin
    private Output output;

    @Override
    public void run() {
        Budget budget =
                movetime == null ? Budget.unlimited() : Budget.unlimited().time(Bounds.millis("--movetime", movetime));
        long usedSeed = seed == null ? new Random().nextInt(Integer.MAX_VALUE) : seed;
        Match match = new Match(rules.rules(), Player.parse(first, budget), Player.parse(second, budget));
        Tally tally;
        try (StatusLine status = new StatusLine(spec.commandLine().getErr())) {
            tally = match.play(
                    Bounds.check("--games", games, 1, MOST_GAMES),
                    usedSeed,
                    soFar -> status.show(soFar.games() + " of " + games + " games: " + soFar));
        }
        output.print(
                new Report(tally.wins(), tally.draws(), tally.losses(), tally.elo(), tally.eloError(), usedSeed),
                () -> String.format(
                        Locale.ROOT,
                        "%s against %s: %s%nScore %.1f%%, Elo %+.0f ± %.0f (95%% interval), seed %d",
                        first,
                        second,
                        tally,
                        100 * tally.score(),
                        tally.elo(),
                        tally.eloError(),
                        usedSeed));
    }
}
