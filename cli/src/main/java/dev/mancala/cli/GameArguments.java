package dev.mancala.cli;

import dev.mancala.rules.Game;
import dev.mancala.rules.InvalidInputException;
import dev.mancala.rules.Rules;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The rules, and the place in a game at which a command starts. */
final class GameArguments {
    @Mixin
    private RulesArgument rules;

    @Option(
            names = "--position",
            paramLabel = "P",
            description = "Start here: the pits, the stores and the seat to move, as in 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S.")
    private @Nullable String position;

    @Option(names = "--moves", paramLabel = "LIST", description = "Play these moves first, as in \"C F b\" or 3,6,2.")
    private String moves = "";

    Game game() {
        Rules chosen = rules.rules();
        return Game.from(position == null ? chosen.start() : chosen.position(position))
                .play(moves);
    }

    /** The rules, for when this option supplies the positions. */
    Rules rulesAlone(String option) {
        if (position != null || !moves.isEmpty()) {
            throw new InvalidInputException(option + " cannot be given with --position or --moves.");
        }
        return rules.rules();
    }
}
