package dev.mancala.server.storage;

import java.io.Reader;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.locks.LockSupport;
import javax.sql.DataSource;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Notices by LISTEN and NOTIFY, on a connection of their own that is made again whenever it is lost. */
final class PostgresNotices implements Notices, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(PostgresNotices.class);
    private static final String CHANNEL = "mancala";
    private static final int POLL_MILLIS = 20;
    private static final int MOST_UNSENT = 10_000;
    private static final Duration RETRY = Duration.ofMillis(500);
    private static final Duration QUIET = Duration.ofSeconds(5);

    private final String self = UUID.randomUUID().toString();
    private final Jdbi unpooled;
    private final BlockingQueue<String> unsent = new LinkedBlockingQueue<>(MOST_UNSENT);
    private volatile boolean closed;

    PostgresNotices(DataSource source) {
        unpooled = Jdbi.create(source);
    }

    @Override
    public void post(Handle handle, String kind, List<String> texts) {
        send(handle, texts.stream().map(text -> signed(kind, text)).toList());
    }

    @Override
    public void post(String kind, List<String> texts) {
        texts.forEach(text -> unsent.offer(signed(kind, text)));
    }

    @Override
    public void listen(Reader reader) {
        Thread thread = new Thread(() -> keepListening(reader), "notices");
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void close() {
        closed = true;
    }

    private void keepListening(Reader reader) {
        boolean failing = false;
        while (!closed) {
            try (Handle handle = unpooled.open()) {
                handle.execute("listen " + CHANNEL);
                reader.catchUp();
                failing = false;
                relay(handle, reader);
            } catch (SQLException | RuntimeException e) {
                if (!failing && !closed) {
                    LOG.warn("Other servers cannot be heard for now: {}", Database.cause(e));
                }
                failing = true;
                unsent.clear();
                LockSupport.parkNanos(RETRY.toNanos());
            }
        }
    }

    private void relay(Handle handle, Reader reader) throws SQLException {
        PGConnection connection = handle.getConnection().unwrap(PGConnection.class);
        long lastSent = System.nanoTime();
        while (!closed) {
            for (PGNotification notice : connection.getNotifications(POLL_MILLIS)) {
                String[] parts = notice.getParameter().split(" ", 3);
                if (parts.length == 3 && !parts[0].equals(self)) {
                    reader.read(parts[0], parts[1], parts[2]);
                }
            }
            List<String> batch = new ArrayList<>();
            unsent.drainTo(batch);
            // Sending nothing finds out a connection that has died without a word.
            if (!batch.isEmpty() || System.nanoTime() - lastSent > QUIET.toNanos()) {
                send(handle, batch);
                lastSent = System.nanoTime();
            }
        }
    }

    private String signed(String kind, String text) {
        return self + " " + kind + " " + text;
    }

    private static void send(Handle handle, List<String> notices) {
        handle.createQuery("select count(pg_notify(?, notice)) from unnest(string_to_array(?, chr(10))) notice")
                .bind(0, CHANNEL)
                .bind(1, String.join("\n", notices))
                .mapTo(Long.class)
                .one();
    }
}
