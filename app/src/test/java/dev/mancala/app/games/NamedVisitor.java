package dev.mancala.app.games;

import java.util.Locale;
import java.util.Optional;

/** A visitor whose browser goes by their name, and who keeps no secrets. */
public record NamedVisitor(String browser) implements Visitor {
    @Override
    public Locale locale() {
        return Locale.ENGLISH;
    }

    @Override
    public String gameId(String key) {
        return (browser + key + "-".repeat(Sitting.ID_LENGTH)).substring(0, Sitting.ID_LENGTH);
    }

    @Override
    public Invitation invite(String gameId) {
        return new Invitation(gameId, browser);
    }

    @Override
    public Optional<String> reveal(String gameId, Invitation invitation) {
        return Optional.of(gameId);
    }
}
