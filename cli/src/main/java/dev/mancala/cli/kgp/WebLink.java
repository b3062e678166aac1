package dev.mancala.cli.kgp;

import java.io.EOFException;
import java.io.IOException;
import java.net.ConnectException;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.net.UnknownHostException;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.net.http.WebSocketHandshakeException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.channels.UnresolvedAddressException;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A WebSocket. Java gives it no keep-alive, so it pings a silent server, and a ping that cannot be delivered ends it. */
final class WebLink implements Link, WebSocket.Listener {
    private static final HttpClient HTTP = HttpClient.newHttpClient();

    /** Some text, or the reason why there will be no more. */
    private record Arrival(String text, @Nullable IOException end) {}

    // The socket is asked for more only when the last has been taken, so this holds one text and the end at most.
    private final BlockingQueue<Arrival> arrivals = new LinkedBlockingQueue<>(2);
    private final CompletableFuture<WebSocket> socket = new CompletableFuture<>();
    private CharBuffer unread = CharBuffer.allocate(0);

    private WebLink() {}

    static WebLink open(URI address) throws IOException, InterruptedException {
        WebLink link = new WebLink();
        try {
            link.socket.complete(HTTP.newWebSocketBuilder()
                    .connectTimeout(CONNECTING)
                    .buildAsync(address, link)
                    .get());
            return link;
        } catch (ExecutionException e) {
            throw explained(e.getCause());
        }
    }

    /** Java's own exceptions for these have no message. */
    private static IOException explained(@Nullable Throwable problem) {
        if (problem instanceof WebSocketHandshakeException refusal) {
            return new IOException(
                    "there is no WebSocket at that path (status "
                            + refusal.getResponse().statusCode() + ")",
                    problem);
        }
        if (problem instanceof ConnectException) {
            return problem.getCause() instanceof UnresolvedAddressException
                    ? new UnknownHostException()
                    : new IOException("the connection was refused", problem);
        }
        return problem instanceof IOException failure ? failure : new IOException(problem);
    }

    @Override
    public int read(Duration patience) throws IOException, InterruptedException {
        Duration wait = patience.isZero() || patience.compareTo(BETWEEN_PROBES) > 0 ? BETWEEN_PROBES : patience;
        for (Duration silent = wait; !unread.hasRemaining(); silent = silent.plus(wait)) {
            Arrival next = arrivals.poll(wait.toMillis(), TimeUnit.MILLISECONDS);
            if (next != null && next.end != null) {
                throw next.end;
            } else if (next != null) {
                unread = CharBuffer.wrap(next.text);
                socket.join().request(1);
            } else if (patience.isZero() || silent.compareTo(patience) < 0) {
                await(socket.join().sendPing(ByteBuffer.allocate(0)));
            } else {
                throw new SocketTimeoutException();
            }
        }
        return unread.get();
    }

    @Override
    public synchronized void send(String text) {
        await(socket.join().sendText(text, true));
    }

    @Override
    public void close() {
        await(socket.join().sendClose(WebSocket.NORMAL_CLOSURE, ""));
        socket.join().abort();
    }

    /** A message ends a line, whether or not it says so. */
    @Override
    public @Nullable CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
        arrivals.offer(new Arrival(part + (last ? "\n" : ""), null));
        return null;
    }

    @Override
    public @Nullable CompletionStage<?> onClose(WebSocket from, int status, String reason) {
        onError(from, new EOFException("the server closed the connection"));
        return null;
    }

    @Override
    public void onError(WebSocket from, Throwable problem) {
        arrivals.offer(new Arrival("", explained(problem)));
    }

    private void await(CompletableFuture<WebSocket> sending) {
        try {
            sending.orTimeout(CONNECTING.toMillis(), TimeUnit.MILLISECONDS).join();
        } catch (CompletionException e) {
            onError(socket.join(), new IOException("nothing more can be sent to the server", e));
        }
    }
}
