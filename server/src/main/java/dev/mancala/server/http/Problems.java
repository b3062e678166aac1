package dev.mancala.server.http;

import dev.mancala.rules.IllegalMoveException;
import dev.mancala.rules.InvalidInputException;
import dev.mancala.server.games.Refusal;
import dev.mancala.server.storage.Database;
import dev.mancala.server.visitors.Rations;
import io.github.bucket4j.Bucket;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.time.Duration;
import java.util.Objects;
import org.jdbi.v3.core.JdbiException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Every failure as {@code application/problem+json}, with a detail that a person can act on. */
final class Problems {
    static final String UNEXPECTED = "Something went wrong in the server. Its log says what.";

    private static final Logger LOG = LoggerFactory.getLogger(Problems.class);

    // When the database is away, every request fails in the same way.
    private static final Bucket LOG_RATION = Rations.bucket(3, 6);

    record Problem(String title, int status, String detail) {}

    private Problems() {}

    static void register(RoutesConfig routes) {
        routes.exception(
                IllegalMoveException.class,
                (e, context) -> send(context, HttpStatus.UNPROCESSABLE_CONTENT, e.getMessage()));
        routes.exception(
                InvalidInputException.class, (e, context) -> send(context, HttpStatus.BAD_REQUEST, e.getMessage()));
        routes.exception(Refusal.class, (e, context) -> send(context, e));
        routes.exception(
                HttpResponseException.class,
                (e, context) -> send(
                        context,
                        HttpStatus.forStatus(e.getStatus()),
                        "No route takes this method at this path. They are listed at /api/openapi.json."));
        routes.exception(JdbiException.class, (e, context) -> {
            if (LOG_RATION.tryConsume(1)) {
                LOG.error("The database failed: {}", Database.cause(e));
            }
            send(context, new Refusal(Refusal.Kind.BUSY, "not-saved"));
        });
        routes.exception(Exception.class, (e, context) -> {
            LOG.error("A request failed", e);
            send(context, HttpStatus.INTERNAL_SERVER_ERROR, UNEXPECTED);
        });
    }

    private static HttpStatus status(Refusal.Kind kind) {
        return switch (kind) {
            case NOT_FOUND -> HttpStatus.NOT_FOUND;
            case NOT_ALLOWED -> HttpStatus.FORBIDDEN;
            case OUT_OF_DATE -> HttpStatus.CONFLICT;
            case ILLEGAL, DAMAGED -> HttpStatus.UNPROCESSABLE_CONTENT;
            case TOO_LARGE -> HttpStatus.CONTENT_TOO_LARGE;
            case TOO_MANY -> HttpStatus.TOO_MANY_REQUESTS;
            case BUSY -> HttpStatus.SERVICE_UNAVAILABLE;
        };
    }

    private static void send(Context context, Refusal refusal) {
        send(context, status(refusal.kind()), refusal.say(Door.accepted(context)), refusal.pause());
    }

    private static void send(Context context, HttpStatus status, @Nullable String detail) {
        send(context, status, detail, Duration.ZERO);
    }

    private static void send(Context context, HttpStatus status, @Nullable String detail, Duration pause) {
        if (status == HttpStatus.TOO_MANY_REQUESTS || status == HttpStatus.SERVICE_UNAVAILABLE) {
            context.header("Retry-After", Long.toString(pause.toSeconds() + 1));
        }
        context.status(status)
                .json(new Problem(
                        status.getMessage(), status.getCode(), Objects.requireNonNullElse(detail, status.getMessage())))
                .contentType("application/problem+json");
    }
}
