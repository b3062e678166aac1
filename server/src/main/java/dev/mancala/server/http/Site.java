package dev.mancala.server.http;

import dev.mancala.rules.Limits;
import dev.mancala.server.games.Computers;
import dev.mancala.server.games.Lobby;
import dev.mancala.server.games.Refusal;
import dev.mancala.server.study.Analysts;
import io.javalin.Javalin;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.staticfiles.Location;
import io.javalin.json.JavalinJackson;
import java.io.InputStream;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;

/** The API and the page, put together. */
public final class Site {
    /** The only language so far. */
    static final Locale LANGUAGE = Locale.ENGLISH;

    private static final String PAGE = "/dev/mancala/web";

    private Site() {}

    public static Javalin create(Lobby lobby, Computers computers, Analysts analysts, BooleanSupplier databaseAnswers) {
        return Javalin.create(config -> {
            config.startup.showJavalinBanner = false;
            config.startup.showOldJavalinVersionWarning = false;
            config.http.prefer405over404 = true;
            config.jsonMapper(new JavalinJackson(Body.JSON, false));
            config.jetty.modifyWebSocketServletFactory(
                    sockets -> sockets.setMaxTextMessageSize(Limits.BYTES_IN_A_RECORD));
            config.staticFiles.add(PAGE, Location.CLASSPATH);
            config.spaRoot.addHandler("/", Site::page);

            RoutesConfig routes = config.routes;
            Problems.register(routes);
            routes.before(Browsers::greet);
            routes.get("/health", context -> {
                if (!databaseAnswers.getAsBoolean()) {
                    throw new Refusal(Refusal.Kind.BUSY, "The database does not answer.");
                }
                context.json(Map.of("status", "ok"));
            });
            routes.get(
                    "/api/openapi.json",
                    context -> context.contentType("application/json")
                            .result(resource("/dev/mancala/server/openapi.json")));
            new GuideRoutes(computers).register(routes);
            new GameRoutes(lobby, computers).register(routes);
            new ProofRoutes(lobby, computers).register(routes);
            new RecordRoutes(lobby).register(routes);
            LearningRoutes.register(routes);
            new StudySockets(analysts, computers.oracle()).register(routes);
            new LiveRoute(lobby).register(routes);
        });
    }

    /** Every screen has its own address, and the page works out which it is. */
    private static void page(Context context) {
        if (context.path().startsWith("/api/") || context.path().startsWith("/assets/")) {
            throw new Refusal(Refusal.Kind.NOT_FOUND, "There is no such route. They are listed at /api/openapi.json.");
        }
        context.header("Cache-Control", "no-cache").contentType("text/html").result(resource(PAGE + "/index.html"));
    }

    private static InputStream resource(String path) {
        return Objects.requireNonNull(Site.class.getResourceAsStream(path), path);
    }
}
