package dev.mancala.server;

import java.net.InetAddress;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How to run a server.
 *
 * @param ports tried in order; 0 is any free port
 * @param database PostgreSQL's address; without one, the games are kept in the data folder
 * @param url the address that people use, if a proxy gives it one
 * @param proxies whose forwarded headers are believed
 */
public record ServerSettings(
        String host,
        List<Integer> ports,
        Path dataFolder,
        Path tableFolder,
        @Nullable String database,
        @Nullable URI url,
        List<InetAddress> proxies,
        boolean rateLimited) {

    /** Without the database's address, which may hold a password. */
    @Override
    public String toString() {
        return "ServerSettings for " + host;
    }
}
