package dev.mancala.server.http;

import dev.mancala.rules.Limits;
import dev.mancala.server.games.Computers;
import dev.mancala.server.games.Lobby;
import dev.mancala.server.games.Refusal;
import dev.mancala.server.view.Json;
import io.javalin.Javalin;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.staticfiles.Location;
import io.javalin.json.JavalinJackson;
import java.io.InputStream;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;

/** The API and the page, put together. */
public final class Site {
    private static final String PAGE = "/dev/mancala/web";
    private static final String ASSETS = "/assets";

    /** How long a server that is stopping waits for the requests in hand. */
    private static final Duration GRACE = Duration.ofSeconds(10);

    private Site() {}

    public static Javalin create(Services services) {
        Lobby lobby = services.lobby();
        Computers computers = services.computers();
        Door door = new Door(services.reach(), services.rations(), services.devices());
        return Javalin.create(config -> {
            config.startup.showJavalinBanner = false;
            config.startup.showOldJavalinVersionWarning = false;
            config.http.prefer405over404 = true;
            config.jsonMapper(new JavalinJackson(Json.MAPPER, false));
            config.jetty.modifyWebSocketServletFactory(
                    sockets -> sockets.setMaxTextMessageSize(Limits.BYTES_IN_A_RECORD));
            config.jetty.modifyServer(server -> server.setStopTimeout(GRACE.toMillis()));
            // It would take 100 KB for each connection.
            config.jetty.modifyHttpConfiguration(http -> http.setHeaderCacheSize(0));
            // Only files that are named by their contents. A static file's ETag goes by its time and length, which
            // are the same in every release.
            config.staticFiles.add(files -> {
                files.hostedPath = ASSETS;
                files.directory = PAGE + ASSETS;
                files.location = Location.CLASSPATH;
                files.headers = Map.of();
            });
            config.spaRoot.addHandler("/", Site::page);

            RoutesConfig routes = config.routes;
            Problems.register(routes);
            routes.before(door::greet);
            routes.get("/health", context -> {
                if (!services.database().answers()) {
                    throw new Refusal(Refusal.Kind.BUSY, "no-database");
                }
                context.json(Map.of("status", "ok"));
            });
            routes.get(
                    "/api/openapi.json",
                    context -> context.contentType("application/json")
                            .result(resource("/dev/mancala/server/openapi.json")));
            new Metrics(services).register(config);
            GameRoutes games = new GameRoutes(lobby, services.rations(), new Turnstile());
            games.register(routes);
            new FriendRoutes(games, services.company()).register(routes);
            new LiveRoute(door, lobby, services.company()).register(routes);
            new DeviceRoutes(door, lobby).register(routes);
            new GuideRoutes(door, computers).register(routes);
            new AdviceRoutes(door, lobby, computers).register(routes);
            new RecordRoutes(door, lobby).register(routes);
            LearningRoutes.register(routes);
            new StudySockets(door, lobby, services.analysts(), computers.oracle()).register(routes);
        });
    }

    /** Every screen has its own address, and the page works out which it is. */
    private static void page(Context context) {
        if (context.path().startsWith("/api/") || context.path().startsWith(ASSETS + "/")) {
            throw new Refusal(Refusal.Kind.NOT_FOUND, "no-route");
        }
        if (context.path().equals("/icon.svg")) {
            context.contentType("image/svg+xml").result(resource(PAGE + "/icon.svg"));
        } else {
            context.contentType("text/html").result(resource(PAGE + "/index.html"));
        }
    }

    private static InputStream resource(String path) {
        return Objects.requireNonNull(Site.class.getResourceAsStream(path), path);
    }
}
