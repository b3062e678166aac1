package dev.mancala.server.http;

import io.javalin.websocket.WsConfig;
import io.javalin.websocket.WsContext;
import java.util.concurrent.CompletableFuture;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What must be undone when a socket closes, even if it closes while it is still being set up. */
final class CloseHooks {
    private static final Logger LOG = LoggerFactory.getLogger(CloseHooks.class);
    private static final String CLOSED = "closed";

    private CloseHooks() {}

    static void register(WsConfig socket) {
        socket.onClose(context -> closed(context).complete(true));
        socket.onError(context -> LOG.debug("A socket failed", context.error()));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Nobody is left to tell.
    static void add(WsContext socket, Runnable hook) {
        closed(socket).thenRun(hook);
    }

    private static CompletableFuture<Boolean> closed(WsContext socket) {
        synchronized (socket.session) {
            CompletableFuture<Boolean> closed = socket.attribute(CLOSED);
            if (closed == null) {
                closed = new CompletableFuture<>();
                socket.attribute(CLOSED, closed);
            }
            return closed;
        }
    }
}
