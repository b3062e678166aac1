package dev.mancala.cli.kgp;

import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A line of the protocol: {@code [id][@ref] name arguments}. An id or a ref that is left out is empty. */
record Message(String id, String ref, String name, String arguments) {
    static final int LONGEST = 16_384;

    private static final Pattern LINE =
            Pattern.compile("(?:([0-9]*)(?:@([0-9]+))?\\s+)?([A-Za-z][A-Za-z0-9]*)(?:\\s+(.*))?");

    static Optional<Message> parse(String line) {
        Matcher parts = LINE.matcher(line.strip());
        return parts.matches()
                ? Optional.of(new Message(
                        number(parts.group(1)),
                        number(parts.group(2)),
                        parts.group(3),
                        Objects.requireNonNullElse(parts.group(4), "")))
                : Optional.empty();
    }

    // The server takes 0 for no id.
    private static String number(@Nullable String digits) {
        return digits == null ? "" : digits.replaceFirst("^0+", "");
    }

    /** A line that answers this one. */
    String reply(String command) {
        return id.isEmpty() ? command : "@" + id + " " + command;
    }

    static String quoted(String text) {
        return '"' + text.replaceAll("[\\\\\"]", "\\\\$0").replaceAll("\\R", "\\\\n") + '"';
    }
}
