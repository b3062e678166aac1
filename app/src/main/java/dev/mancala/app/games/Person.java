package dev.mancala.app.games;

import dev.mancala.rules.InvalidInputException;
import java.util.regex.Pattern;

/**
 * Whoever holds a seat.
 *
 * @param browser the hash of their secret
 * @param name a nickname, or empty
 * @param listed false once they have deleted a game that others still keep
 */
public record Person(String browser, String name, boolean listed) {
    private static final int LONGEST_NAME = 20;

    // Line breaks, and the marks that reverse the text around them.
    private static final Pattern UNSHOWABLE = Pattern.compile("[\\p{Cc}\\p{Cs}\\u2028-\\u202E\\u2066-\\u2069]");

    public static Person of(String browser, String typedName) {
        String name = typedName.strip();
        if (name.codePointCount(0, name.length()) > LONGEST_NAME) {
            throw new InvalidInputException("A nickname has at most " + LONGEST_NAME + " letters.");
        }
        if (UNSHOWABLE.matcher(name).find()) {
            throw new InvalidInputException("A nickname cannot hold line breaks or control characters.");
        }
        return new Person(browser, name, true);
    }

    Person listing(boolean wanted) {
        return new Person(browser, name, wanted);
    }
}
