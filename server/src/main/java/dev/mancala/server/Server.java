package dev.mancala.server;

import dev.mancala.engine.Oracle;
import dev.mancala.engine.Tables;
import dev.mancala.rules.InvalidInputException;
import dev.mancala.server.games.Computers;
import dev.mancala.server.games.Database;
import dev.mancala.server.games.GameStore;
import dev.mancala.server.games.Lobby;
import dev.mancala.server.http.Site;
import dev.mancala.server.study.Analysts;
import io.javalin.Javalin;
import io.javalin.util.JavalinBindException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.UnknownHostException;
import java.nio.file.Path;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The running web app. */
public final class Server implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Server.class);

    private final Database database;
    private final Computers computers;
    private final Analysts analysts;
    private final Javalin http;
    private final String host;

    private Server(Database database, Computers computers, Analysts analysts, Javalin http, String host) {
        this.analysts = analysts;
        this.database = database;
        this.computers = computers;
        this.http = http;
        this.host = host;
    }

    /** With the endgame tables kept beside the games. */
    public static Server start(String host, List<Integer> ports, Path dataFolder) {
        return start(host, ports, dataFolder, dataFolder.resolve("tables"));
    }

    /**
     * Returns once the server answers.
     *
     * @param ports tried in order; 0 is any free port
     */
    public static Server start(String host, List<Integer> ports, Path dataFolder, Path tableFolder) {
        int port = firstFree(host, ports);
        Database database = Database.open(dataFolder);
        Computers computers = new Computers(Oracle.using(Tables.in(tableFolder, LOG::warn)));
        Lobby lobby = new Lobby(new GameStore(database.jdbi()), computers);
        Analysts analysts = new Analysts(computers::isBusy);
        Server server = new Server(
                database, computers, analysts, Site.create(lobby, computers, analysts, database::answers), host);
        try {
            server.http.start(host, port);
            database.awaitReady();
            lobby.resume();
        } catch (RuntimeException e) {
            server.close();
            throw e instanceof JavalinBindException ? unavailable(port) : e;
        }
        return server;
    }

    public int port() {
        return http.port();
    }

    public String address() {
        return "http://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + port() + "/";
    }

    @Override
    public void close() {
        http.stop();
        analysts.close();
        computers.close();
        database.close();
    }

    private static int firstFree(String host, List<Integer> ports) {
        InetAddress address = resolve(host);
        if (!canListen(address, 0)) {
            throw new InvalidInputException(InvalidInputException.quote(host) + " is not an address of this machine.");
        }
        return ports.stream()
                .filter(port -> canListen(address, port))
                .findFirst()
                .orElseThrow(() -> unavailable(ports.get(0)));
    }

    private static IllegalStateException unavailable(int port) {
        return new IllegalStateException("Port " + port + " is in use or not allowed. Choose another with --port.");
    }

    @SuppressWarnings("AddressSelection") // Jetty listens on this same first address.
    private static InetAddress resolve(String host) {
        try {
            return InetAddress.getByName(host);
        } catch (UnknownHostException e) {
            throw new InvalidInputException("Unknown host " + InvalidInputException.quote(host) + ".");
        }
    }

    private static boolean canListen(InetAddress address, int port) {
        try (ServerSocket probe = new ServerSocket(port, 1, address)) {
            return probe.isBound();
        } catch (IOException e) {
            return false;
        }
    }

    int analyses() {
        return analysts.count();
    }
}
