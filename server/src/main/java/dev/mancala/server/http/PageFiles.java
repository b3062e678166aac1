package dev.mancala.server.http;

import dev.mancala.app.errors.Refusal;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.staticfiles.Location;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The built page, as this server sends it and as {@code mancala site} copies it. */
public final class PageFiles {
    private static final String FOLDER = "/dev/mancala/web/";
    private static final String ASSETS = "/assets";
    private static final Map<String, String> TYPES = Map.of(
            "/icon.svg",
            "image/svg+xml",
            "/icon-192.png",
            "image/png",
            "/icon-512.png",
            "image/png",
            "/manifest.webmanifest",
            "application/manifest+json",
            "/sw.js",
            "text/javascript",
            "/licenses.txt",
            "text/plain",
            "/mancala.html",
            "application/octet-stream");
    // TeaVM's loader evaluates code. The worker that runs it can reach nothing.
    private static final String WORKER_POLICY = "default-src 'none'; script-src 'unsafe-eval' 'wasm-unsafe-eval'";

    private PageFiles() {}

    /** In the order in which to copy them over an older site. */
    public static List<String> names() {
        return text("files.txt").lines().toList();
    }

    public static InputStream open(String name) {
        return Objects.requireNonNull(PageFiles.class.getResourceAsStream(FOLDER + name), name);
    }

    static void register(JavalinConfig config) {
        // Only files that are named by their contents. A static file's ETag goes by its time and length, which are the
        // same in every release.
        config.staticFiles.add(files -> {
            files.hostedPath = ASSETS;
            files.directory = FOLDER + ASSETS.substring(1);
            files.location = Location.CLASSPATH;
            // So that a game on the device outlasts the network, even where there is no service worker.
            files.headers = Map.of("Cache-Control", "private, max-age=31536000, immutable");
        });
        config.routes.before(ASSETS + "/worker-*", context -> context.header("Content-Security-Policy", WORKER_POLICY));
        config.spaRoot.addHandler("/", PageFiles::send);
    }

    /** Every screen has its own address, and the page works out which it is. */
    private static void send(Context context) {
        if (context.path().startsWith("/api/") || context.path().startsWith(ASSETS + "/")) {
            throw new Refusal(Refusal.Kind.NOT_FOUND, "no-route");
        }
        String type = TYPES.get(context.path());
        if (type != null) {
            if (type.startsWith("image/")) {
                // The page shows its icon again after the network has gone.
                context.header("Cache-Control", "private, max-age=86400");
            }
            context.contentType(type).result(open(context.path().substring(1)));
        } else {
            context.contentType("text/html")
                    .result(text("index.html")
                            .replace("\"./", "\"/")
                            .replace("<title>", "<meta name=\"mancala-server\" /><title>"));
        }
    }

    private static String text(String name) {
        try (InputStream in = open(name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
