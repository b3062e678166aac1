package dev.mancala.cli.terminal;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Turns Ctrl-C into a request to stop, and holds the exit back for a moment so that the work can report. */
public final class Interruption implements AutoCloseable {
    private static final int LONGEST_WAIT_SECONDS = 5;

    private final CountDownLatch reported = new CountDownLatch(1);
    private final Thread hook = new Thread(this::hold);
    private volatile boolean come;

    private Interruption() {}

    public static Interruption watch() {
        Interruption interruption = new Interruption();
        try {
            Runtime.getRuntime().addShutdownHook(interruption.hook);
        } catch (IllegalStateException alreadyExiting) {
            interruption.come = true;
        }
        return interruption;
    }

    public boolean hasCome() {
        return come;
    }

    private void hold() {
        come = true;
        try {
            reported.await(LONGEST_WAIT_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        reported.countDown();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException alreadyExiting) {
            come = true;
        }
    }
}
