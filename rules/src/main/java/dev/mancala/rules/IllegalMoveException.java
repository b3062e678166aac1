package dev.mancala.rules;

/** A move that cannot be read, or cannot be played in this position. */
public final class IllegalMoveException extends InvalidInputException {
    private static final long serialVersionUID = 1;

    IllegalMoveException(String message) {
        super(message);
    }
}
