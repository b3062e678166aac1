package dev.mancala.server.http;

import dev.mancala.server.games.Refusal;
import dev.mancala.server.visitors.Devices;
import dev.mancala.server.visitors.Languages;
import dev.mancala.server.visitors.Rations;
import dev.mancala.server.visitors.Reach;
import dev.mancala.server.visitors.Secret;
import dev.mancala.server.visitors.Visitor;
import io.javalin.http.Context;
import io.javalin.websocket.WsContext;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** What every request passes through: it refuses other sites, learns who is asking, and rations them. */
record Door(Reach reach, Rations rations, Devices devices) {
    private static final String COOKIE = "mancala";
    private static final String VISITOR = "visitor";
    private static final String POLICY =
            "default-src 'self'; img-src 'self' blob:; object-src 'none'; base-uri 'none'; "
                    + "form-action 'self'; frame-ancestors 'none'";

    static Visitor visitor(Context context) {
        return Objects.requireNonNull(context.attribute(VISITOR));
    }

    static Visitor visitor(WsContext socket) {
        return Objects.requireNonNull(socket.attribute(VISITOR));
    }

    static Locale locale(Context context) {
        return visitor(context).locale();
    }

    /** From the headers, since a request that is refused at the door has no visitor. */
    static Locale accepted(Context context) {
        // With no header, Jetty would give the machine's own language.
        return context.header("Accept-Language") == null
                ? Locale.ENGLISH
                : Languages.accepted(Collections.list(context.req().getLocales()).stream());
    }

    void greet(Context context) {
        context.header("Content-Security-Policy", POLICY);
        context.header("X-Content-Type-Options", "nosniff");
        context.header("Referrer-Policy", "same-origin");
        // Every reply carries a cookie, so no shared cache may keep one.
        context.header("Cache-Control", "private, no-cache");
        remember(context, admit(context).secret());
    }

    /** Scripts send no Origin, and are let through. */
    Visitor admit(Context context) {
        String host = Objects.requireNonNullElse(context.host(), "");
        if (!reach.answersTo(host)) {
            throw new Refusal(Refusal.Kind.NOT_ALLOWED, "unknown-host");
        }
        String origin = context.header("Origin");
        if (origin != null && !reach.isOwn(origin, host)) {
            throw new Refusal(Refusal.Kind.NOT_ALLOWED, "other-site");
        }
        List<String> hops = Collections.list(context.req().getHeaders("X-Forwarded-For")).stream()
                .flatMap(header -> Stream.of(header.split(",", -1)))
                .toList();
        Optional<Secret> known = Secret.read(context.cookie(COOKIE));
        Visitor arrived = Visitor.of(
                known.orElseGet(Secret::random), reach.client(context.req().getRemoteAddr(), hops), accepted(context));
        rations.spend(arrived, Rations.Kind.REQUESTS, 1);
        // The page and the guide are the same for everyone, and need no database.
        boolean isPersonal =
                context.path().startsWith("/api/games") || context.path().startsWith("/api/devices");
        Visitor visitor = known.isPresent() && isPersonal ? devices.current(arrived) : arrived;
        context.attribute(VISITOR, visitor);
        return visitor;
    }

    /** Lax, because with Strict a link from another site would arrive without the cookie and be given a new one. */
    void remember(Context context, Secret secret) {
        boolean overTls = "https".equals(context.header("X-Forwarded-Proto"))
                && reach.isProxy(context.req().getRemoteAddr());
        context.header(
                "Set-Cookie",
                COOKIE + "=" + secret.reveal() + "; Path=/; Max-Age=" + Visitor.COOKIE_LIFETIME.toSeconds()
                        + "; HttpOnly; SameSite=Lax" + (overTls ? "; Secure" : ""));
    }

    /** Charges for work by the engine. */
    void think(Context context) {
        rations.spend(visitor(context), Rations.Kind.THOUGHTS, 1);
    }
}
