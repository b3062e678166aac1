package dev.mancala.app.routes;

import dev.mancala.app.errors.Problem;
import dev.mancala.app.jobs.EngineJob;
import dev.mancala.app.json.Json;
import dev.mancala.app.json.JsonObject;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a route gives its host: a reply, or the job that will make one. */
public sealed interface Answer {
    record Reply(int status, Map<String, String> headers, String text) implements Answer {
        public static final String TYPE = "Content-Type";
        public static final Reply NO_CONTENT = new Reply(204, Map.of(), "");

        private static final Map<String, String> JSON = Map.of(TYPE, "application/json");

        public static Reply json(Object view) {
            return written(Json.write(view));
        }

        public static Reply of(Problem problem) {
            Reply reply = new Reply(
                    problem.status(),
                    Map.of(TYPE, "application/problem+json"),
                    problem.json().toString());
            Duration pause = problem.retryAfter();
            return pause == null ? reply : reply.with("Retry-After", Long.toString(pause.toSeconds() + 1));
        }

        static Reply written(String json) {
            return new Reply(200, JSON, json);
        }

        Reply created(String path) {
            return new Reply(201, headers, text).with("Location", path);
        }

        Reply with(String header, String value) {
            Map<String, String> all = new HashMap<>(headers);
            all.put(header, value);
            return new Reply(status, all, text);
        }
    }

    /** A socket is sent {@code whileWaiting} if the job cannot start at once. */
    record Later(EngineJob<Reply> job, @Nullable JsonObject whileWaiting) implements Answer {
        Later(EngineJob<Reply> job) {
            this(job, null);
        }
    }
}
