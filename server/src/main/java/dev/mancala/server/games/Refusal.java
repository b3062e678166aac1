package dev.mancala.server.games;

/** A request that is understood, but cannot be granted as things stand. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    public enum Kind {
        NOT_FOUND,
        NOT_ALLOWED,
        OUT_OF_DATE,
        TOO_LARGE,
        BUSY
    }

    private final Kind kind;

    public Refusal(Kind kind, String message) {
        super(message);
        this.kind = kind;
    }

    public Kind kind() {
        return kind;
    }
}
