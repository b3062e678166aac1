package dev.mancala.server.visitors;

import dev.mancala.app.games.Invitation;
import dev.mancala.app.games.Visitor;
import dev.mancala.app.routes.Request;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The browser behind a request.
 *
 * @param browser the hash of its secret, by which games know it
 * @param client its network address, by which it is limited
 */
public record WebVisitor(Secret secret, String browser, String client, Locale locale) implements Visitor {
    public static final Duration COOKIE_LIFETIME = Duration.ofDays(400);

    public static WebVisitor of(Secret secret, String client, Locale locale) {
        return new WebVisitor(secret, secret.hash(), client, locale);
    }

    /** Every request to a server has one. */
    public static WebVisitor of(Request request) {
        return (WebVisitor) request.visitor();
    }

    @Override
    public String gameId(String key) {
        return secret.derive("game " + key).reveal();
    }

    @Override
    public Invitation invite(String gameId) {
        return new Invitation(invitation(secret, gameId, null).hash(), null);
    }

    @Override
    public Optional<String> reveal(String gameId, Invitation stored) {
        return Optional.of(invitation(secret, gameId, stored.mask()))
                .filter(own -> own.hash().equals(stored.hash()))
                .map(Secret::reveal);
    }

    /** The secret that gives a seat. There is a mask if another browser made the game. */
    static Secret invitation(Secret creator, String game, @Nullable String mask) {
        Secret derived = creator.derive("invite " + game);
        return Secret.read(mask).map(derived::masked).orElse(derived);
    }
}
