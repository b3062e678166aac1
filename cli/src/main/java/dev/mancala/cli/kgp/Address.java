package dev.mancala.cli.kgp;

import dev.mancala.rules.InvalidInputException;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where a server is. */
public sealed interface Address {
    /** Reads {@code HOST[:PORT]}, or a {@code ws:} or {@code wss:} address. */
    static Address parse(String text) {
        return text.contains("/") ? Web.parse(text) : Tcp.parse(text);
    }

    private static InvalidInputException unreadable(String text) {
        return new InvalidInputException("Give the server as HOST or HOST:PORT, or as ws://HOST or wss://HOST, not "
                + InvalidInputException.quote(text) + ".");
    }

    private static int checkPort(int port) {
        if (port < 1 || port > 65_535) {
            throw new InvalidInputException("The port must be from 1 to 65535, not " + port + ".");
        }
        return port;
    }

    record Tcp(String host, int port) implements Address {
        private static final int USUAL_PORT = 2671;
        private static final Pattern FORM = Pattern.compile("(\\[[0-9A-Fa-f:.]+]|[^:/\\s]+)(?::([0-9]{1,9}))?");

        private static Tcp parse(String text) {
            Matcher parts = FORM.matcher(text);
            if (!parts.matches()) {
                throw unreadable(text);
            }
            return new Tcp(
                    parts.group(1), parts.group(2) == null ? USUAL_PORT : checkPort(Integer.parseInt(parts.group(2))));
        }

        @Override
        public String toString() {
            return host + ":" + port;
        }
    }

    record Web(URI uri) implements Address {
        private static final String USUAL_PATH = "/socket";

        private static Web parse(String text) {
            try {
                URI uri = new URI(text);
                if (!text.matches("(?i)wss?://[^#]+") || uri.getHost() == null) {
                    throw unreadable(text);
                }
                if (uri.getPort() >= 0) {
                    checkPort(uri.getPort());
                }
                return new Web(uri.getPath().isEmpty() && uri.getQuery() == null ? uri.resolve(USUAL_PATH) : uri);
            } catch (URISyntaxException e) {
                throw unreadable(text);
            }
        }

        @Override
        public String toString() {
            return uri.toString();
        }
    }
}
