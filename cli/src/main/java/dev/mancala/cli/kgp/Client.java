package dev.mancala.cli.kgp;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ProtocolException;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.function.Consumer;

/** Keeps a connection to a server, which can forget a client without a word. */
public record Client(Agent agent, Consumer<String> log, Duration longestSilence) {
    private static final int MOST_FAILURES = 6;
    private static final int CONNECTING_MILLIS = 10_000;
    private static final long FIRST_PAUSE_MILLIS = 250;

    public Client(Agent agent, Consumer<String> log) {
        this(agent, log, Duration.ofMinutes(2));
    }

    /** Returns at the server's goodbye. A server that cannot be reached at first is not tried again. */
    public void play(String host, int port) throws IOException, InterruptedException {
        boolean reached = false;
        for (int failures = 0; ; failures++) {
            Connection connection = null;
            try (Socket socket = new Socket()) {
                socket.connect(new InetSocketAddress(host, port), CONNECTING_MILLIS);
                reached = true;
                socket.setTcpNoDelay(true);
                socket.setSoTimeout((int) longestSilence.toMillis());
                connection = new Connection(socket, agent, log);
                connection.converse();
                return;
            } catch (IOException e) {
                // With nobody to play, a sound server is silent too.
                boolean silent = connection != null && e instanceof SocketTimeoutException;
                failures = silent || (connection != null && connection.wasUsed()) ? 0 : failures;
                String why = silent
                        ? "the server fell silent"
                        : e instanceof UnknownHostException ? "there is no such host" : String.valueOf(e.getMessage());
                if (!reached || e instanceof ProtocolException || failures == MOST_FAILURES) {
                    throw new IOException("Cannot play on " + host + ":" + port + ": " + why + ".", e);
                }
                log.accept("Connecting again: " + why + ".");
                Thread.sleep(FIRST_PAUSE_MILLIS << failures);
            }
        }
    }
}
