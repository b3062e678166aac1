package dev.mancala.cli.kgp;

import java.io.IOException;
import java.net.ProtocolException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.function.Consumer;

/**
 * Keeps a connection to a server.
 *
 * @param longestWait of silence before the first request, since a server can forget a waiting client without a word
 */
public record Client(Agent agent, Consumer<String> log, Duration longestWait) {
    private static final int MOST_FAILURES = 6;
    private static final long FIRST_PAUSE_MILLIS = 250;

    public Client(Agent agent, Consumer<String> log) {
        this(agent, log, Duration.ofMinutes(10));
    }

    /** Returns at the server's goodbye. A server that cannot be reached at first is not tried again. */
    public void play(Address address) throws IOException, InterruptedException {
        boolean reached = false;
        for (int failures = 0; ; failures++) {
            Connection connection = null;
            try (Link link = open(address)) {
                reached = true;
                connection = new Connection(link, longestWait, agent, log);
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
                    throw new IOException("Cannot play on " + address + ": " + why + ".", e);
                }
                log.accept("Connecting again: " + why + ".");
                Thread.sleep(FIRST_PAUSE_MILLIS << failures);
            }
        }
    }

    private static Link open(Address address) throws IOException, InterruptedException {
        return address instanceof Address.Tcp tcp
                ? TcpLink.open(tcp.host(), tcp.port())
                : WebLink.open(((Address.Web) address).uri());
    }
}
