package dev.mancala.engine;

/** No proof was reached. The message says why, and what is proven nonetheless. */
public final class UnsolvedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    UnsolvedException(String message) {
        super(message);
    }
}
