package dev.mancala.cli.uci;

import dev.mancala.engine.Budget;
import dev.mancala.rules.InvalidInputException;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** One {@code go}: its limits, and the clock and signals that end it. */
final class Go {
    private static final Set<String> FLAGS = Set.of("infinite", "ponder");
    private static final Set<String> NUMBERS =
            Set.of("depth", "nodes", "movetime", "wtime", "btime", "winc", "binc", "movestogo");

    private static final long UNLIMITED = Long.MAX_VALUE / 2;
    private static final long UNASKED_MILLIS = 3_000;
    private static final long LONGEST_MILLIS = Duration.ofDays(30).toMillis();
    private static final int MOVES_TO_COME = 30;

    // Kept back from a clock for the answer's journey.
    private static final int SPARE_MILLIS = 30;

    private final Map<String, Long> given = new HashMap<>();
    private final CountDownLatch released = new CountDownLatch(1);

    // No depth is begun after the first, and the search is broken off at the second.
    private long aimNanos = UNLIMITED;
    private long limitNanos = UNLIMITED;

    private volatile long began = System.nanoTime();
    private volatile boolean stopped;

    Go(List<String> words, int seat) {
        for (Iterator<String> next = words.iterator(); next.hasNext(); ) {
            String word = next.next();
            if (!FLAGS.contains(word) && !NUMBERS.contains(word)) {
                throw new InvalidInputException("go does not take " + InvalidInputException.quote(word) + ".");
            }
            given.put(word, FLAGS.contains(word) ? 1 : number(word, next.hasNext() ? next.next() : ""));
        }
        allot(seat == 0 ? "w" : "b");
        if (Collections.disjoint(given.keySet(), FLAGS)) {
            released.countDown();
        }
    }

    private static long number(String name, String value) {
        if (!value.matches("-?[0-9]{1,18}")) {
            throw new InvalidInputException(
                    name + " needs a whole number, not " + InvalidInputException.quote(value) + ".");
        }
        return Math.max(0, Long.parseLong(value));
    }

    private void allot(String side) {
        if (given.containsKey(side + "time")) {
            long left = Math.max(0, nanos(side + "time") - TimeUnit.MILLISECONDS.toNanos(SPARE_MILLIS));
            long moves = Math.max(1, Math.min(MOVES_TO_COME, given.getOrDefault("movestogo", (long) MOVES_TO_COME)));
            long share = left / moves + nanos(side + "inc");
            limitNanos = Math.min(3 * share, moves == 1 ? left : left / 2);
            aimNanos = Math.min(limitNanos, share) * 2 / 3;
        }
        if (given.containsKey("movetime")) {
            long whole = nanos("movetime");
            limitNanos =
                    Math.min(limitNanos, whole - Math.min(whole / 50, TimeUnit.MILLISECONDS.toNanos(SPARE_MILLIS)));
        }
        if (limitNanos == UNLIMITED && Stream.of("depth", "nodes", "infinite").noneMatch(given::containsKey)) {
            limitNanos = TimeUnit.MILLISECONDS.toNanos(UNASKED_MILLIS);
        }
    }

    private long nanos(String name) {
        return TimeUnit.MILLISECONDS.toNanos(Math.min(LONGEST_MILLIS, given.getOrDefault(name, 0L)));
    }

    Budget budget() {
        Budget budget = Budget.unlimited()
                .depth((int) Math.max(1, Math.min(Budget.DEEPEST, given.getOrDefault("depth", UNLIMITED))))
                .nodes(given.getOrDefault("nodes", UNLIMITED))
                .until(() -> stopped || (!isOpenEnded() && System.nanoTime() - began > limitNanos));
        return isOpenEnded() || limitNanos == UNLIMITED ? budget : budget.time(Duration.ofNanos(limitNanos));
    }

    /** Called after each depth. A best move that has just changed earns more time, and a forced one needs none. */
    void consider(boolean changed, boolean forced) {
        if (!isOpenEnded()
                && limitNanos != UNLIMITED
                && (forced || (System.nanoTime() - began) / (changed ? 2 : 1) > aimNanos)) {
            stopped = true;
        }
    }

    long millis() {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - began);
    }

    /** Whether the answer must wait for {@code stop} or {@code ponderhit}. */
    boolean isOpenEnded() {
        return released.getCount() > 0;
    }

    void awaitRelease() throws InterruptedException {
        released.await();
    }

    void stop() {
        stopped = true;
        released.countDown();
    }

    void ponderHit() {
        if (isOpenEnded() && !given.containsKey("infinite")) {
            began = System.nanoTime();
            released.countDown();
        }
    }
}
