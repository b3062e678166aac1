package dev.mancala.cli;

import dev.mancala.rules.Rules;
import picocli.CommandLine.Parameters;

/** The RULES that most commands begin with. */
final class RulesArgument {
    @Parameters(
            index = "0",
            paramLabel = "RULES",
            description = "A game and any options, such as kalah or kalah:seeds=6,capture=empty. See \"mancala list\".")
    private String text;

    Rules rules() {
        return Rules.parse(text);
    }
}
