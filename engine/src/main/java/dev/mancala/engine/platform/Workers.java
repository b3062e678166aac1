package dev.mancala.engine.platform;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;

/** The threads that one search or one build may use, the caller's among them. */
public interface Workers {
    /** The calling thread alone. */
    Workers ONE = new Workers() {
        @Override
        public int count() {
            return 1;
        }

        @Override
        public void each(IntConsumer work) {
            work.accept(0);
        }
    };

    interface Task {
        void run(int thread, int task);
    }

    int count();

    /** Gives each thread its number, of which the caller's is 0, and returns when all are done. */
    void each(IntConsumer work);

    /** Runs tasks 0 and up, starting them in order, and returns when all are done. */
    default void share(int tasks, Task task) {
        AtomicInteger next = new AtomicInteger();
        each(thread -> {
            for (int i = next.getAndIncrement(); i < tasks; i = next.getAndIncrement()) {
                task.run(thread, i);
            }
        });
    }
}
