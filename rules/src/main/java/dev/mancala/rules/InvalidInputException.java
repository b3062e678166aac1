package dev.mancala.rules;

/** Input that cannot be used. The message names the cause and is fit to show to a person. */
public class InvalidInputException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;
    private static final int LONGEST_QUOTE = 40;

    public InvalidInputException(String message) {
        super(message);
    }

    /** A person's own text made fit for a message: quoted, short, and free of control characters. */
    public static String quote(String text) {
        String shown = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
        return '"' + shown.replaceAll("[\\p{Cc}\\p{Cf}]", "?") + '"';
    }
}
