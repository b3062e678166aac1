package dev.mancala.server.games;

import java.time.Duration;

/** A request that is understood, but cannot be granted as things stand. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    public enum Kind {
        NOT_FOUND,
        NOT_ALLOWED,
        OUT_OF_DATE,
        ILLEGAL,
        TOO_LARGE,
        TOO_MANY,
        BUSY
    }

    private final Kind kind;
    private final Duration pause;

    public Refusal(Kind kind, String message) {
        this(kind, message, Duration.ZERO);
    }

    public Refusal(Kind kind, String message, Duration pause) {
        super(message);
        this.kind = kind;
        this.pause = pause;
    }

    /** How long to wait before asking again, where that would help. */
    public Duration pause() {
        return pause;
    }

    public Kind kind() {
        return kind;
    }
}
