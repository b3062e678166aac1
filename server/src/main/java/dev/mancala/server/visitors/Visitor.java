package dev.mancala.server.visitors;

import java.util.Locale;

/**
 * The browser behind a request.
 *
 * @param browser the hash of its secret, by which games know it
 * @param client its network address, by which it is rationed
 */
public record Visitor(Secret secret, String browser, String client, Locale locale) {
    public static Visitor of(Secret secret, String client, Locale locale) {
        return new Visitor(secret, secret.hash(), client, locale);
    }

    /** The secret that gives a seat in a game of this browser's. */
    public Secret invitationTo(String game) {
        return secret.derive("invite " + game);
    }
}
