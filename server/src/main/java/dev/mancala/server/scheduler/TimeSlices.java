package dev.mancala.server.scheduler;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;

/**
 * Stride scheduling of the running jobs on a few processors. Each job's pass grows with the time that it uses, the faster
 * the smaller its share, and the lowest pass has the next turn. A new job starts at the current virtual time, and so is
 * served almost at once.
 */
final class TimeSlices {
    private static final long SLICE_NANOS = Duration.ofMillis(10).toNanos();
    /** Some work never offers its turn back. After this long it is left to the operating system, and holds nobody up. */
    private static final long OVERSTAY_NANOS = Duration.ofMillis(50).toNanos();

    private final ReentrantLock lock = new ReentrantLock();
    private final List<Share> shares = new ArrayList<>();
    private final int processors;
    private double virtualTime;

    TimeSlices(int processors) {
        this.processors = processors;
    }

    /** One job's place in the rotation. All of that job's threads share its turns. */
    final class Share {
        private final Owner owner;
        private final int weight;
        private final Condition turn = lock.newCondition();
        private double pass;
        private boolean hasTurn;
        private boolean left;
        private volatile long turnBegan;

        Share(Owner owner, int weight) {
            this.owner = owner;
            this.weight = weight;
        }

        /** Returns on the job's first turn. */
        void join() {
            locked(() -> {
                if (!left) {
                    pass = virtualTime;
                    shares.add(this);
                    awaitTurn();
                }
            });
        }

        /** Returns at once within a slice, and otherwise on the job's next turn. */
        void yieldIfDue() {
            if (isDue()) {
                locked(() -> {
                    if (hasTurn && isDue()) {
                        endTurn();
                    }
                    awaitTurn();
                });
            }
        }

        /** From then on the job waits for nothing, so that a cancelled one can unwind. */
        void leave() {
            locked(() -> {
                if (hasTurn) {
                    endTurn();
                }
                left = true;
                shares.remove(this);
                turn.signalAll();
                dealTurns();
            });
        }

        private boolean isDue() {
            return System.nanoTime() - turnBegan > SLICE_NANOS;
        }

        private void endTurn() {
            boolean contended = shares.stream().anyMatch(other -> !other.hasTurn);
            double used = Math.min(System.nanoTime() - turnBegan, OVERSTAY_NANOS);
            hasTurn = false;
            virtualTime += used / shares.stream().mapToDouble(Share::fraction).sum();
            // Time that nobody else wanted is not held against a job, and time that it could not use is not saved up.
            pass = contended ? Math.max(virtualTime, pass + used / fraction()) : virtualTime;
        }

        /** Its weight, divided among its browser's jobs and among its address's browsers. */
        private double fraction() {
            List<Owner> neighbours = shares.stream()
                    .map(share -> share.owner)
                    .filter(other -> other.address().equals(owner.address()))
                    .toList();
            return (double) weight
                    / Collections.frequency(neighbours, owner)
                    / Set.copyOf(neighbours).size();
        }

        private void awaitTurn() {
            dealTurns();
            while (!hasTurn && !left) {
                try {
                    if (!turn.await(OVERSTAY_NANOS, TimeUnit.NANOSECONDS)) {
                        dealTurns();
                    }
                } catch (InterruptedException e) {
                    Thread.currentThread().interrupt();
                    return;
                }
            }
        }
    }

    private void dealTurns() {
        long now = System.nanoTime();
        long busy = shares.stream()
                .filter(share -> share.hasTurn && now - share.turnBegan < OVERSTAY_NANOS)
                .count();
        shares.stream()
                .filter(share -> !share.hasTurn)
                .sorted(Comparator.comparingDouble(share -> share.pass))
                .limit(Math.max(0, processors - busy))
                .forEach(share -> {
                    share.hasTurn = true;
                    share.turnBegan = now;
                    share.turn.signalAll();
                });
    }

    private void locked(Runnable work) {
        lock.lock();
        try {
            work.run();
        } finally {
            lock.unlock();
        }
    }
}
