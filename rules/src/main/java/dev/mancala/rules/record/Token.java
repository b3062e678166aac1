package dev.mancala.rules.record;

import java.util.regex.Pattern;

/** A piece of a record's move text, and the line that it begins on. */
record Token(Kind kind, String text, int line) {
    enum Kind {
        NUMBER,
        WORD,
        COMMENT,
        OPEN,
        CLOSE,
        RESULT
    }

    private static final Pattern SPACE = Pattern.compile("[\\s\\p{Z}\\p{Cc}]+");

    /** A comment's words, with one space between each two. */
    static String squeeze(String comment) {
        return comment.isEmpty()
                ? comment
                : SPACE.matcher(comment).replaceAll(" ").strip();
    }

    static boolean isSpace(char letter) {
        return letter == ' ' || letter == '\t' || (letter > '~' && Character.isSpaceChar(letter)) || letter == '\f';
    }
}
