package dev.mancala.server.live;

import java.nio.ByteBuffer;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;

/** Sends without ever waiting. A socket that falls far behind is cut off, and starts afresh if it comes back. */
public final class Outbox {
    private static final int MOST_UNSENT_LETTERS = 1 << 20;

    private final Session session;
    private final AtomicInteger unsent = new AtomicInteger();

    public Outbox(Session session) {
        this.session = session;
    }

    public void send(String text) {
        int letters = text.length();
        if (unsent.getAndAdd(letters) > MOST_UNSENT_LETTERS) {
            cut();
        } else {
            session.sendText(text, Callback.from(() -> unsent.addAndGet(-letters), failure -> cut()));
        }
    }

    /** Keeps an idle socket open, here and in any proxy. */
    void ping() {
        session.sendPing(ByteBuffer.allocate(0), Callback.NOOP);
    }

    /** After whatever is still to be sent. */
    public void close(int status) {
        session.close(status, null, Callback.NOOP);
    }

    void cut() {
        session.disconnect();
    }
}
