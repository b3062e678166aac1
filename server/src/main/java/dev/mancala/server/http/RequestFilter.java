package dev.mancala.server.http;

import dev.mancala.app.errors.Refusal;
import dev.mancala.app.routes.Languages;
import dev.mancala.server.visitors.Addresses;
import dev.mancala.server.visitors.Devices;
import dev.mancala.server.visitors.RateLimits;
import dev.mancala.server.visitors.Secret;
import dev.mancala.server.visitors.WebVisitor;
import io.javalin.http.Context;
import io.javalin.websocket.WsContext;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** What every request passes through: it refuses other sites, learns who is asking, and limits their rate. */
record RequestFilter(Addresses addresses, RateLimits limits, Devices devices) {
    private static final String COOKIE = "mancala";
    private static final String VISITOR = "visitor";
    private static final String POLICY =
            "default-src 'self'; img-src 'self' blob:; object-src 'none'; base-uri 'none'; "
                    + "form-action 'self'; frame-ancestors 'none'";

    static WebVisitor visitor(Context context) {
        return Objects.requireNonNull(context.attribute(VISITOR));
    }

    static WebVisitor visitor(WsContext socket) {
        return Objects.requireNonNull(socket.attribute(VISITOR));
    }

    /** From the headers, since a request that is refused here has no visitor. */
    static Locale accepted(Context context) {
        // With no header, Jetty would give the machine's own language.
        return context.header("Accept-Language") == null
                ? Locale.ENGLISH
                : Languages.accepted(Collections.list(context.req().getLocales()).stream());
    }

    void beforeRequest(Context context) {
        context.header("Content-Security-Policy", POLICY);
        context.header("X-Content-Type-Options", "nosniff");
        context.header("Referrer-Policy", "same-origin");
        // Every reply carries a cookie, so no shared cache may keep one.
        context.header("Cache-Control", "private, no-cache");
        remember(context, admit(context).secret());
    }

    /** Scripts send no Origin, and are let through. */
    WebVisitor admit(Context context) {
        String host = Objects.requireNonNullElse(context.host(), "");
        if (!addresses.answersTo(host)) {
            throw new Refusal(Refusal.Kind.NOT_ALLOWED, "unknown-host");
        }
        String origin = context.header("Origin");
        if (origin != null && !addresses.isOwn(origin, host)) {
            throw new Refusal(Refusal.Kind.NOT_ALLOWED, "other-site");
        }
        List<String> hops = Collections.list(context.req().getHeaders("X-Forwarded-For")).stream()
                .flatMap(header -> Stream.of(header.split(",", -1)))
                .toList();
        Optional<Secret> known = Secret.read(context.cookie(COOKIE));
        WebVisitor arrived = WebVisitor.of(
                known.orElseGet(Secret::random),
                addresses.client(context.req().getRemoteAddr(), hops),
                accepted(context));
        limits.spend(arrived, RateLimits.Kind.REQUESTS, 1);
        // The page and the guide are the same for everyone, and need no database.
        boolean isPersonal =
                Stream.of("/api/games", "/api/saved-games", "/api/devices").anyMatch(context.path()::startsWith);
        WebVisitor visitor = known.isPresent() && isPersonal ? devices.current(arrived) : arrived;
        context.attribute(VISITOR, visitor);
        return visitor;
    }

    /** Lax, because with Strict a link from another site would arrive without the cookie and be given a new one. */
    void remember(Context context, Secret secret) {
        boolean overTls = "https".equals(context.header("X-Forwarded-Proto"))
                && addresses.isProxy(context.req().getRemoteAddr());
        context.header(
                "Set-Cookie",
                COOKIE + "=" + secret.reveal() + "; Path=/; Max-Age=" + WebVisitor.COOKIE_LIFETIME.toSeconds()
                        + "; HttpOnly; SameSite=Lax" + (overTls ? "; Secure" : ""));
    }
}
