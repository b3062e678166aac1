package dev.mancala.server.http;

import dev.mancala.server.games.Refusal;
import io.javalin.http.Context;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Objects;
import java.util.regex.Pattern;

/** There are no accounts. A browser is known by a random secret in a cookie, and only the secret's hash is stored. */
final class Browsers {
    static final String COOKIE = "mancala";

    private static final SecureRandom RANDOM = new SecureRandom();
    private static final int SECRET_BYTES = 24;
    private static final Pattern SECRET = Pattern.compile("[A-Za-z0-9_-]{32}");
    private static final Duration LIFETIME = Duration.ofDays(400);

    private Browsers() {}

    /** Runs before every request: refuses other sites, and gives or renews the cookie. */
    static void greet(Context context) {
        context.header(
                "Content-Security-Policy",
                "default-src 'self'; img-src 'self' blob:; base-uri 'none'; frame-ancestors 'none'");
        context.header("X-Content-Type-Options", "nosniff");
        refuseOtherSites(context);
        String given = context.cookie(COOKIE);
        String secret = given != null && SECRET.matcher(given).matches() ? given : newSecret();
        // Lax, because with Strict a link from another site would arrive without the cookie and be given a new one.
        context.header(
                "Set-Cookie",
                "%s=%s; Path=/; Max-Age=%d; HttpOnly; SameSite=Lax%s"
                        .formatted(
                                COOKIE,
                                secret,
                                LIFETIME.toSeconds(),
                                context.req().isSecure() ? "; Secure" : ""));
        context.attribute(COOKIE, hash(secret));
    }

    /** Scripts send no Origin, and are let through. */
    static void refuseOtherSites(Context context) {
        String origin = context.header("Origin");
        if (origin != null && !origin.replaceFirst("^https?://", "").equalsIgnoreCase(context.host())) {
            throw new Refusal(Refusal.Kind.NOT_ALLOWED, "Requests from another site are refused.");
        }
    }

    static String of(Context context) {
        return Objects.requireNonNull(context.attribute(COOKIE));
    }

    static String hash(String secret) {
        try {
            return HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-256").digest(secret.getBytes(StandardCharsets.UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java platform has SHA-256", e);
        }
    }

    private static String newSecret() {
        byte[] bytes = new byte[SECRET_BYTES];
        RANDOM.nextBytes(bytes);
        return Base64.getUrlEncoder().encodeToString(bytes);
    }
}
