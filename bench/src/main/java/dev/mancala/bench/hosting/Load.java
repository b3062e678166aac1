package dev.mancala.bench.hosting;

import dev.mancala.server.storage.Database;
import dev.mancala.server.storage.Sqlite;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;

/** A thousand games at a move a second each: with an empty database, and again with 100,000 games in it. */
public final class Load {
    private static final int GAMES = Integer.getInteger("games", 1_000);
    private static final int STORED = 100_000;
    private static final int MEETING_AT_ONCE = 20;
    private static final long SECOND = TimeUnit.SECONDS.toNanos(1);

    /** The games begin one after another over this time, while Java compiles the server. */
    private static final int RAMP_SECONDS = 60;

    private static final int MEASURED_SECONDS = 60;

    /** What became of the moves that were due in the time measured. */
    static final class Log {
        private final List<Long> delays = Collections.synchronizedList(new ArrayList<>());
        private final AtomicInteger late = new AtomicInteger();
        private final AtomicInteger failed = new AtomicInteger();
        private volatile long from = Long.MAX_VALUE;

        void heard(long due) {
            if (due >= from) {
                delays.add(System.nanoTime() - due);
            }
        }

        void late(long due) {
            if (due >= from) {
                late.incrementAndGet();
            }
        }

        @SuppressWarnings("FutureReturnValueIgnored") // This is what handles the failure.
        void watch(CompletableFuture<?> request) {
            request.whenComplete((done, failure) -> {
                if (failure != null && failed.incrementAndGet() == 1) {
                    System.err.println("A request failed: " + failure);
                }
            });
        }

        /** A move that was never made, or never heard of, counts as the slowest. */
        String within(double share, int due) {
            long[] sorted = List.copyOf(delays).stream()
                    .mapToLong(delay -> delay)
                    .sorted()
                    .toArray();
            int rank = (int) Math.ceil(share * due) - 1;
            return rank < sorted.length ? "%.1f ms".formatted(sorted[rank] / 1e6) : "never";
        }
    }

    private Load() {}

    /** Takes an empty folder for the games. */
    public static void main(String[] arguments) throws Exception {
        Path folder = Path.of(arguments[0]);
        System.out.println(
                "| stored | moves | half within | 99% within | not made | failed | server's memory | server's cores | `/health` meanwhile, 99% |");
        run("none", folder);
        try (Database database = Sqlite.in(folder)) {
            database.write(Load::multiply);
        }
        run("%,d".formatted(STORED), folder);
    }

    private static void run(String stored, Path folder) throws Exception {
        try (Host host = new Host("--data=" + folder)) {
            Log log = new Log();
            Log health = new Log();
            Client prober = new Client();
            List<Pair> pairs = IntStream.range(0, GAMES)
                    .mapToObj(seed -> new Pair(host, seed, log))
                    .toList();
            for (int first = 0; first < GAMES; first += MEETING_AT_ONCE) {
                pairs.stream()
                        .skip(first)
                        .limit(MEETING_AT_ONCE)
                        .map(Pair::meet)
                        .toList()
                        .forEach(CompletableFuture::join);
            }
            long start = System.nanoTime();
            log.from = start + RAMP_SECONDS * SECOND;
            health.from = log.from;
            Duration before = Duration.ZERO;
            for (int second = 0; second < RAMP_SECONDS + MEASURED_SECONDS; second++) {
                before = second == RAMP_SECONDS ? host.processorTime() : before;
                for (int nth = 0; nth < GAMES; nth++) {
                    long due = start + second * SECOND + nth * SECOND / GAMES;
                    LockSupport.parkNanos(due - System.nanoTime());
                    if (nth % (RAMP_SECONDS * 3 / 4) <= second) {
                        pairs.get(nth).move(due);
                    }
                    if (nth % (GAMES / 10) == 0) {
                        health.watch(prober.get(host, "/health").thenRun(() -> health.heard(due)));
                    }
                }
            }
            double cores = host.processorTime().minus(before).toMillis() / 1000.0 / MEASURED_SECONDS;
            Thread.sleep(2_000);
            int due = GAMES * MEASURED_SECONDS;
            System.out.printf(
                    "| %s | %,d | %s | %s | %d | %d | %d MB | %.2f | %s |%n",
                    stored,
                    log.delays.size(),
                    log.within(0.5, due),
                    log.within(0.99, due),
                    log.late.get(),
                    log.failed.get(),
                    host.peakMegabytes(),
                    cores,
                    health.within(0.99, 10 * MEASURED_SECONDS));
        }
    }

    /** Copies the finished games, under new ids and for other people, until there are enough. */
    private static int multiply(Handle handle) {
        handle.execute("create temp table played as select * from games where status = 'over'");
        handle.execute("create temp table seated as select * from players where game_id in (select id from played)");
        int played = handle.select("select count(*) from played")
                .mapTo(Integer.class)
                .one();
        for (int copies = 0; copies < STORED; copies += played) {
            handle.execute("update played set id = substr(id, 1, 12) || ?", copies);
            handle.execute(
                    "update seated set game_id = substr(game_id, 1, 12) || ?, browser = lower(hex(randomblob(32)))",
                    copies);
            handle.execute("insert into games select * from played");
            handle.execute("insert into players select * from seated");
        }
        return played;
    }
}
