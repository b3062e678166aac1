package dev.mancala.app.jobs;

import dev.mancala.app.json.JsonObject;
import dev.mancala.engine.Budget;
import dev.mancala.engine.Oracle;
import java.time.Duration;
import java.util.Optional;

/** What a running job has from its scheduler. */
public interface JobContext {
    Oracle oracle();

    /** To be asked thousands of times a second. This is also where a job waits while others have their turns. */
    boolean isCancelled();

    /** How long a job that can think for any time may take, if many are waiting. */
    Optional<Duration> timeLimit();

    /** Whether another job could start if this one ended. */
    boolean isBlockingOthers();

    void report(JsonObject progress);

    /** Ends a search when the job is cancelled, or at its time limit. */
    default Budget budget() {
        Budget budget = Budget.unlimited().until(this::isCancelled);
        return timeLimit().map(budget::time).orElse(budget);
    }
}
