package dev.mancala.server.scheduler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mancala.app.errors.Refusal;
import dev.mancala.app.jobs.EngineJob;
import dev.mancala.app.jobs.EngineJobs;
import dev.mancala.app.jobs.JobContext;
import dev.mancala.engine.Oracle;
import dev.mancala.engine.Tables;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Its jobs end when the test says, so nothing here depends on the machine's speed. */
@Timeout(60)
class SchedulerTest {
    private final Scheduler scheduler =
            new Scheduler(Oracle.using(Tables.in(Path.of("target", "no-tables"), warning -> {})), 1);

    /** Asks whether to stop, as a search does, until it is told to. */
    private final class Endless implements EngineJob<String>, EngineJobs.Listener<String> {
        final CompletableFuture<JobContext> started = new CompletableFuture<>();
        final CompletableFuture<Void> stopped = new CompletableFuture<>();
        final CompletableFuture<String> result = new CompletableFuture<>();
        final AtomicLong steps = new AtomicLong();
        final Runnable cancel;
        private final Kind kind;
        volatile boolean finish;
        volatile boolean toldToWait;

        Endless(Kind kind, String address, String browser) {
            this.kind = kind;
            scheduler.noteAddress(browser, address);
            cancel = scheduler.submit(browser, this, this);
        }

        @Override
        public Kind kind() {
            return kind;
        }

        @Override
        public long heldBytes() {
            return 1 << 20;
        }

        @Override
        public long workingBytes() {
            return BYTES_OF_A_SEARCH;
        }

        @Override
        public String run(JobContext context) {
            started.complete(context);
            while (!finish && !context.isCancelled()) {
                steps.incrementAndGet();
            }
            stopped.complete(null);
            return "done";
        }

        @Override
        public void waiting() {
            toldToWait = true;
        }

        @Override
        public void done(String text) {
            result.complete(text);
        }

        @Override
        public void failed(RuntimeException failure) {
            result.completeExceptionally(failure);
        }
    }

    @AfterEach
    void close() {
        scheduler.close();
    }

    /** Ends with the first that has to wait. */
    private List<Endless> fill(EngineJob.Kind kind, String address, IntFunction<String> browser) {
        List<Endless> jobs = new ArrayList<>();
        do {
            jobs.add(new Endless(kind, address, browser.apply(jobs.size())));
        } while (!jobs.get(jobs.size() - 1).toldToWait);
        return jobs;
    }

    @Test
    void cheapWorkIsDoneWhileLongWorkHoldsEveryPlace() throws Exception {
        fill(EngineJob.Kind.TIMED_MOVE, "school", nth -> "pupil" + nth);
        fill(EngineJob.Kind.STUDY, "school", nth -> "pupil" + nth);

        Endless quick = new Endless(EngineJob.Kind.QUICK, "school", "pupil0");
        quick.finish = true;

        assertThat(quick.result.get()).isEqualTo("done");
        assertThat(quick.toldToWait).isFalse();
    }

    @Test
    void oneBrowserLeavesRoomForItsNeighbourAndOneAddressForAnother() throws Exception {
        fill(EngineJob.Kind.STUDY, "school", nth -> "greedy");
        assertThat(new Endless(EngineJob.Kind.STUDY, "school", "neighbour").toldToWait)
                .isFalse();
        fill(EngineJob.Kind.STUDY, "school", nth -> "pupil" + nth);

        Endless other = new Endless(EngineJob.Kind.STUDY, "home", "parent");

        assertThat(other.toldToWait).isFalse();
        assertThat(other.started.get().isCancelled()).isFalse();
    }

    @Test
    void runningJobsTakeTurnsOnOneProcessor() throws Exception {
        List<Endless> jobs =
                List.of(new Endless(EngineJob.Kind.STUDY, "a", "a"), new Endless(EngineJob.Kind.STUDY, "b", "b"));
        for (Endless job : jobs) {
            job.started.get();
        }
        List<Long> before = jobs.stream().map(job -> job.steps.get()).toList();

        while (jobs.get(0).steps.get() == before.get(0) || jobs.get(1).steps.get() == before.get(1)) {
            Thread.sleep(1);
        }

        assertThat(jobs).noneMatch(job -> job.stopped.isDone());
    }

    @Test
    void aCancelledJobStopsUnheardAndGivesItsPlaceToTheNext() throws Exception {
        List<Endless> jobs = fill(EngineJob.Kind.STUDY, "home", nth -> "parent");
        assertThat(jobs.get(0).started.get().isBlockingOthers()).isTrue();

        jobs.get(0).cancel.run();

        jobs.get(jobs.size() - 1).started.get();
        assertThat(jobs.get(0).stopped).isDone();
        assertThat(jobs.get(0).result).isNotDone();
    }

    @Test
    void levelTenIsHurriedOnlyWhenOthersWait() {
        Lane<Lane.Entry> lane = Lane.of(EngineJob.Kind.TIMED_MOVE);
        record Thought(Owner owner, long runningBytes) implements Lane.Entry {}
        lane.running.add(new Thought(new Owner("school", "first"), 0));
        assertThat(lane.timeLimit(Duration.ZERO)).isEmpty();

        IntStream.range(0, 6).forEach(nth -> lane.waiting.add(new Thought(new Owner("school", "pupil" + nth), 0)));

        assertThat(lane.timeLimit(Duration.ZERO)).contains(Duration.ofMillis(500));
    }

    @Test
    void theQueueIsBoundedInBytesForEachAddress() {
        assertThatThrownBy(() ->
                        IntStream.range(0, 30).forEach(nth -> new Endless(EngineJob.Kind.STUDY, "school", "greedy")))
                .isInstanceOf(Refusal.class);

        assertThat(scheduler.count(EngineJob.Kind.STUDY)).isEqualTo(5 + 16);
        assertThat(new Endless(EngineJob.Kind.STUDY, "home", "parent").toldToWait)
                .isFalse();
    }
}
