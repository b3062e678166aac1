package dev.mancala.engine.platform;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a table holds: every position under these rules with at most so many seeds in play. */
public record TableLabel(String rules, int seeds) {
    public static final String ENDING = ".table";

    private static final Pattern NAME = Pattern.compile(".+-([0-9]{1,3})" + Pattern.quote(ENDING));

    public String fileName() {
        return stem(rules) + "-" + seeds + ENDING;
    }

    /** The seeds that a file's name speaks of, or 0. */
    public static int seedsClaimedBy(String fileName) {
        Matcher name = NAME.matcher(fileName);
        return name.matches() ? Integer.parseInt(name.group(1)) : 0;
    }

    /** What a file should hold, if its name is that of a table for these rules. */
    public static Optional<TableLabel> claimedBy(String fileName, String rules) {
        return Optional.of(new TableLabel(rules, seedsClaimedBy(fileName)))
                .filter(label -> label.fileName().equals(fileName));
    }

    /** The variant and the values of its options, in a form that any file system takes. */
    public static String stem(String rules) {
        return rules.replaceAll("[:,][a-z-]+=", "-");
    }
}
