package dev.mancala.cli.uci;

import dev.mancala.engine.Analysis;
import dev.mancala.engine.Level;
import dev.mancala.rules.InvalidInputException;
import dev.mancala.rules.Rules;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The engine's options. A search takes a copy, so they may be set while it runs. */
record Options(Rules rules, int hash, int threads, int lines, Level level, boolean book, boolean learned) {
    private static final int MOST_HASH =
            (int) Math.max(1, Math.min(4096, Runtime.getRuntime().maxMemory() >> 22));
    private static final int MOST_LINES = 64;

    static Options usual(Rules rules) {
        return new Options(rules, 16, 1, 1, Level.of(Level.all().size()), false, true);
    }

    /** As they are declared, with these values for defaults. */
    List<String> declarations() {
        return Stream.of(
                        "Hash type spin default " + hash + " min 1 max " + MOST_HASH,
                        "Threads type spin default " + threads + " min 1 max " + Analysis.MOST_THREADS,
                        "MultiPV type spin default " + lines + " min 1 max " + MOST_LINES,
                        "Level type spin default " + level.number() + " min 1 max "
                                + Level.all().size(),
                        "OwnBook type check default " + book,
                        "Ponder type check default false",
                        "Rules type string default " + rules.shortText(),
                        "Evaluation type combo default learned var learned var general")
                .map(option -> "option name " + option)
                .toList();
    }

    Options with(String name, String value) {
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "rules" -> new Options(Rules.parse(value), hash, threads, lines, level, book, learned);
            case "hash" -> new Options(rules, number(name, value, MOST_HASH), threads, lines, level, book, learned);
            case "threads" ->
                new Options(rules, hash, number(name, value, Analysis.MOST_THREADS), lines, level, book, learned);
            case "multipv" -> new Options(rules, hash, threads, number(name, value, MOST_LINES), level, book, learned);
            case "level" -> new Options(rules, hash, threads, lines, Level.parse("level:" + value), book, learned);
            case "ownbook" ->
                new Options(rules, hash, threads, lines, level, either(name, value, "true", "false"), learned);
            case "evaluation" ->
                new Options(rules, hash, threads, lines, level, book, either(name, value, "learned", "general"));
            // It ponders whenever it is asked to.
            case "ponder" -> this;
            default -> throw new InvalidInputException("There is no option " + InvalidInputException.quote(name) + ".");
        };
    }

    private static int number(String name, String value, int most) {
        if (!value.matches("0*[1-9][0-9]{0,8}") || Integer.parseInt(value) > most) {
            throw new InvalidInputException(
                    name + " must be from 1 to " + most + ", not " + InvalidInputException.quote(value) + ".");
        }
        return Integer.parseInt(value);
    }

    private static boolean either(String name, String value, String yes, String no) {
        if (!value.equalsIgnoreCase(yes) && !value.equalsIgnoreCase(no)) {
            throw new InvalidInputException(
                    name + " must be " + yes + " or " + no + ", not " + InvalidInputException.quote(value) + ".");
        }
        return value.equalsIgnoreCase(yes);
    }
}
