package dev.mancala.server.scheduler;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.mancala.app.errors.Problem;
import dev.mancala.app.errors.Refusal;
import dev.mancala.app.jobs.EngineJob;
import dev.mancala.app.jobs.EngineJobs;
import dev.mancala.app.jobs.JobContext;
import dev.mancala.app.json.JsonObject;
import dev.mancala.engine.Oracle;
import dev.mancala.server.storage.Database;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jdbi.v3.core.JdbiException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Runs all engine work. A job waits in the {@link Lane} of its kind until there is memory for it, gets a thread, and then
 * takes turns on the processors by {@link TimeSlices}.
 */
public final class Scheduler implements EngineJobs, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Scheduler.class);
    private static final long MOST_WAITING_BYTES = 48 << 20;
    private static final long MOST_WAITING_BYTES_AN_ADDRESS = 16 << 20;
    // A waiting job also holds a request or a socket.
    private static final long LEAST_WAITING_BYTES = 32 << 10;
    private static final int MOST_ADDRESSES_KNOWN = 50_000;
    private static final Duration TO_UNWIND = Duration.ofSeconds(2);

    private final Map<EngineJob.Kind, Lane<Task<?>>> lanes = new EnumMap<>(EngineJob.Kind.class);
    private final Cache<String, String> addresses = Caffeine.newBuilder()
            .executor(Runnable::run)
            .maximumSize(MOST_ADDRESSES_KNOWN)
            .build();
    private final ExecutorService threads = Executors.newCachedThreadPool(work -> new Thread(work, "engine"));
    private final TimeSlices slices;
    private final Oracle oracle;

    public Scheduler(Oracle oracle, int processors) {
        this.oracle = oracle;
        slices = new TimeSlices(processors);
        Stream.of(EngineJob.Kind.values()).forEach(kind -> lanes.put(kind, Lane.of(kind)));
    }

    /** Browsers whose address is not known, as after a restart, count as one address. */
    public void noteAddress(String browser, String address) {
        addresses.put(browser, address);
    }

    @Override
    public synchronized <T> Runnable submit(String browser, EngineJob<T> job, Listener<T> listener) {
        Owner owner = new Owner(Objects.requireNonNullElse(addresses.getIfPresent(browser), ""), browser);
        Task<T> task = new Task<>(owner, job, listener);
        if (threads.isShutdown()) {
            throw busy();
        }
        boolean isFull = waitingBytes(other -> true) >= MOST_WAITING_BYTES
                || waitingBytes(other -> other.address().equals(owner.address())) >= MOST_WAITING_BYTES_AN_ADDRESS;
        task.lane.waiting.add(task);
        admit(task.lane);
        if (!task.lane.running.contains(task)) {
            if (isFull) {
                task.cancel();
                throw busy();
            }
            listener.waiting();
        }
        return task::cancel;
    }

    /** The jobs of this kind that are running or waiting. */
    public synchronized int count(EngineJob.Kind kind) {
        return lane(kind).running.size() + lane(kind).waiting.size();
    }

    @Override
    public void close() {
        synchronized (this) {
            lanes.values().forEach(lane -> lane.waiting.clear());
            lanes.values().forEach(lane -> lane.running.forEach(Task::cancel));
            threads.shutdown();
        }
        try {
            threads.awaitTermination(TO_UNWIND.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void admit(Lane<Task<?>> lane) {
        for (Optional<Task<?>> next = lane.admitNext(); next.isPresent(); next = lane.admitNext()) {
            threads.execute(next.get());
        }
        lane.running.forEach(task -> task.blocking = lane.isBlocking(task));
    }

    private long waitingBytes(Predicate<Owner> whose) {
        return lanes.values().stream()
                .flatMap(lane -> lane.waiting.stream())
                .filter(task -> whose.test(task.owner))
                .mapToLong(task -> LEAST_WAITING_BYTES + task.job.heldBytes())
                .sum();
    }

    private Lane<Task<?>> lane(EngineJob.Kind kind) {
        return Objects.requireNonNull(lanes.get(kind));
    }

    private static Refusal busy() {
        return new Refusal(Refusal.Kind.BUSY, "computer-busy");
    }

    private final class Task<T> implements Lane.Entry, JobContext, Runnable {
        private final Owner owner;
        private final EngineJob<T> job;
        private final Listener<T> listener;
        private final Lane<Task<?>> lane;
        private final TimeSlices.Share share;
        private final long runningBytes;
        private final long submitted = System.nanoTime();
        private volatile boolean cancelled;
        private volatile boolean blocking;

        Task(Owner owner, EngineJob<T> job, Listener<T> listener) {
            this.owner = owner;
            this.job = job;
            this.listener = listener;
            lane = lane(job.kind());
            share = slices.new Share(owner, lane.weight);
            runningBytes = job.heldBytes() + job.workingBytes();
        }

        @Override
        public void run() {
            try {
                T result = compute();
                if (!cancelled) {
                    listener.done(result);
                }
            } catch (RuntimeException e) {
                fail(e);
            } catch (OutOfMemoryError | StackOverflowError e) {
                fail(new IllegalStateException(e));
            } finally {
                synchronized (Scheduler.this) {
                    lane.running.remove(this);
                    admit(lane);
                }
            }
        }

        private T compute() {
            share.join();
            try {
                return job.run(this);
            } finally {
                share.leave();
            }
        }

        private void fail(RuntimeException failure) {
            if (cancelled) {
                return;
            }
            if (failure instanceof JdbiException) {
                LOG.warn("A computer's move could not be saved, and will be tried again: {}", Database.cause(failure));
            } else if (Problem.of(failure, Locale.ENGLISH).isEmpty()) {
                LOG.error("An engine job failed", failure);
            }
            listener.failed(failure);
        }

        void cancel() {
            cancelled = true;
            share.leave();
            synchronized (Scheduler.this) {
                if (lane.waiting.remove(this)) {
                    admit(lane);
                }
            }
        }

        @Override
        public Owner owner() {
            return owner;
        }

        @Override
        public long runningBytes() {
            return runningBytes;
        }

        @Override
        public Oracle oracle() {
            return oracle;
        }

        @Override
        public boolean isCancelled() {
            share.yieldIfDue();
            return cancelled;
        }

        @Override
        public Optional<Duration> timeLimit() {
            synchronized (Scheduler.this) {
                return lane.timeLimit(Duration.ofNanos(System.nanoTime() - submitted));
            }
        }

        @Override
        public boolean isBlockingOthers() {
            return blocking;
        }

        @Override
        public void report(JsonObject progress) {
            if (!cancelled) {
                listener.progress(progress);
            }
        }
    }
}
