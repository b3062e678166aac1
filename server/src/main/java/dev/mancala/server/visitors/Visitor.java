package dev.mancala.server.visitors;

import java.time.Duration;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The browser behind a request.
 *
 * @param browser the hash of its secret, by which games know it
 * @param client its network address, by which it is rationed
 */
public record Visitor(Secret secret, String browser, String client, Locale locale) {
    public static final Duration COOKIE_LIFETIME = Duration.ofDays(400);

    public static Visitor of(Secret secret, String client, Locale locale) {
        return new Visitor(secret, secret.hash(), client, locale);
    }

    /** The secret that gives a seat in a game of this browser's. There is a mask if another browser made the game. */
    public Secret invitationTo(String game, @Nullable String mask) {
        return invitation(secret, game, mask);
    }

    static Secret invitation(Secret creator, String game, @Nullable String mask) {
        Secret derived = creator.derive("invite " + game);
        return Secret.read(mask).map(derived::masked).orElse(derived);
    }
}
