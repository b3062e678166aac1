package dev.mancala.engine.jvm;

import dev.mancala.engine.platform.Workers;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntConsumer;

/** Workers that are started for each piece of work, and end with it. */
public record WorkerThreads(int count) implements Workers {
    @Override
    public void each(IntConsumer work) {
        List<CompletableFuture<Void>> helpers = new ArrayList<>();
        for (int i = 1; i < count; i++) {
            int thread = i;
            helpers.add(CompletableFuture.runAsync(() -> work.accept(thread), WorkerThreads::start));
        }
        try {
            work.accept(0);
        } finally {
            helpers.forEach(CompletableFuture::join);
        }
    }

    private static void start(Runnable work) {
        Thread thread = new Thread(work, "search");
        thread.setDaemon(true);
        thread.start();
    }
}
