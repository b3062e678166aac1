package dev.mancala.cli.kgp;

import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;

/** Text to and from a server, by TCP or WebSocket. One whose other end has vanished fails within minutes. */
interface Link extends Closeable {
    Duration CONNECTING = Duration.ofSeconds(10);
    Duration BETWEEN_PROBES = Duration.ofSeconds(30);

    /**
     * The next character, or -1 at the end.
     *
     * @param patience zero waits for ever
     * @throws java.net.SocketTimeoutException if nothing comes in that time
     */
    int read(Duration patience) throws IOException, InterruptedException;

    /** Any thread may send. A failure shows when the next read fails. */
    void send(String text);
}
