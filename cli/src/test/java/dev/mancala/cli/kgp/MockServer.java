package dev.mancala.cli.kgp;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The reference server's side of a connection, on loopback, with its quirks. Breaches of the protocol are noted. */
final class MockServer implements AutoCloseable {
    private static final long DEAF_NANOS = TimeUnit.MILLISECONDS.toNanos(20);

    final List<String> faults = new CopyOnWriteArrayList<>();
    final List<String> settings = new CopyOnWriteArrayList<>();

    private final ServerSocket listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
    private final Map<String, Long> asked = new HashMap<>();
    private final Map<String, Integer> moves = new HashMap<>();
    private final Set<String> answered = new HashSet<>();
    private Socket socket;
    private BufferedReader in;
    private int id;

    MockServer() throws IOException {}

    int port() {
        return listener.getLocalPort();
    }

    void accept(String version) throws IOException {
        socket = listener.accept();
        in = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
        id = 0;
        send("kgp " + version);
    }

    void acceptForFreeplay() throws IOException {
        accept("1 0 1");
        for (String line = in.readLine(); !line.equals("mode freeplay"); line = in.readLine()) {
            settings.add(line);
        }
        send("ok");
    }

    /** Returns the command's id. */
    String send(String command) throws IOException {
        id += 2;
        asked.put("" + id, System.nanoTime());
        socket.getOutputStream().write((id + (command.startsWith("@") ? "" : " ") + command + "\r\n").getBytes(UTF_8));
        return "" + id;
    }

    /** Reads until the client has yielded, refused or answered this command. */
    void await(String command) throws IOException {
        while (!answered.contains(command)) {
            hear();
        }
    }

    /** Reads until the client has a move on record for this state. */
    void awaitMove(String state) throws IOException {
        while (!moves.containsKey(state)) {
            hear();
        }
    }

    boolean isAnswered(String command) {
        return answered.contains(command);
    }

    /** The last move heard for this state, or 0. */
    int move(String state) {
        return moves.getOrDefault(state, 0);
    }

    private void hear() throws IOException {
        String line = in.readLine();
        Matcher reply = Pattern.compile("@(\\d+) (?:move ([1-9]\\d?)|yield|pong|error \".*\")")
                .matcher(line);
        if (!reply.matches() || !asked.containsKey(reply.group(1)) || answered.contains(reply.group(1))) {
            faults.add(line);
        } else if (reply.group(2) == null) {
            answered.add(reply.group(1));
        } else if (System.nanoTime() - asked.get(reply.group(1)) > DEAF_NANOS) {
            moves.put(reply.group(1), Integer.valueOf(reply.group(2)));
        }
    }

    void drop() throws IOException {
        socket.close();
    }

    @Override
    public void close() throws IOException {
        socket.close();
        listener.close();
    }
}
