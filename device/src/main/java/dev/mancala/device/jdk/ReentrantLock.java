package dev.mancala.device.jdk;

/** Stands in for {@link java.util.concurrent.locks.ReentrantLock}, where there is one thread. */
public final class ReentrantLock {
    public void lock() {}

    public boolean tryLock() {
        return true;
    }

    public void unlock() {}
}
