package dev.mancala.app.jobs;

import dev.mancala.app.json.JsonObject;

/** Runs engine jobs, somewhere else than on the caller's thread. */
public interface EngineJobs {
    /** Hears how a job ends, unless it is cancelled first. */
    interface Listener<T> {
        /** The job cannot start at once. */
        default void waiting() {}

        default void progress(JsonObject news) {}

        void done(T result);

        /** The job threw this, or {@link #done} did. */
        void failed(RuntimeException failure);
    }

    /**
     * Returns what cancels the job.
     *
     * @param browser whose share of the time it takes
     * @throws Refusal if too much is waiting already
     */
    <T> Runnable submit(String browser, EngineJob<T> job, Listener<T> listener);
}
