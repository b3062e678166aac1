package dev.mancala.server.games;

import dev.mancala.rules.Catalogue;
import java.text.MessageFormat;
import java.time.Duration;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.stream.Stream;

/** A request that is understood, but cannot be granted as things stand. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    public enum Kind {
        NOT_FOUND,
        NOT_ALLOWED,
        OUT_OF_DATE,
        ILLEGAL,
        DAMAGED,
        TOO_LARGE,
        TOO_MANY,
        BUSY
    }

    private final Kind kind;
    private final Duration pause;
    private final String key;
    private final String[] blanks;

    /** Takes a key of {@code refusals.properties}, and what fills its blanks. */
    public Refusal(Kind kind, String key, Object... blanks) {
        this(kind, Duration.ZERO, key, blanks);
    }

    public Refusal(Kind kind, Duration pause, String key, Object... blanks) {
        this.kind = kind;
        this.pause = pause;
        this.key = key;
        this.blanks = Stream.of(blanks).map(Object::toString).toArray(String[]::new);
    }

    public String say(Locale locale) {
        ResourceBundle texts = ResourceBundle.getBundle("dev.mancala.server.refusals", Catalogue.nearest(locale));
        return new MessageFormat(texts.getString(key)).format(blanks);
    }

    @Override
    public String getMessage() {
        return say(Locale.ENGLISH);
    }

    /** How long to wait before asking again, where that would help. */
    public Duration pause() {
        return pause;
    }

    public Kind kind() {
        return kind;
    }
}
