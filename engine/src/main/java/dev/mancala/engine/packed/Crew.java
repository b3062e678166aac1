package dev.mancala.engine.packed;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;

/** A number of threads, the caller's among them, that share out tasks. */
public record Crew(int threads) {
    public interface Task {
        void run(int thread, int task);
    }

    /** Runs tasks 0 and up, starting them in order, and returns when all are done. */
    public void share(int tasks, Task task) {
        AtomicInteger next = new AtomicInteger();
        each(thread -> {
            for (int i = next.getAndIncrement(); i < tasks; i = next.getAndIncrement()) {
                task.run(thread, i);
            }
        });
    }

    /** Gives each thread its number, and returns when all are done. */
    public void each(IntConsumer work) {
        List<CompletableFuture<Void>> helpers = new ArrayList<>();
        for (int i = 1; i < threads; i++) {
            int thread = i;
            helpers.add(CompletableFuture.runAsync(() -> work.accept(thread), Crew::start));
        }
        try {
            work.accept(0);
        } finally {
            helpers.forEach(CompletableFuture::join);
        }
    }

    private static void start(Runnable work) {
        Thread thread = new Thread(work, "solver");
        thread.setDaemon(true);
        thread.start();
    }
}
