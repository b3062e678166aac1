package dev.mancala.cli.kgp;

import dev.mancala.rules.Game;
import dev.mancala.rules.InvalidInputException;
import java.io.EOFException;
import java.io.IOException;
import java.net.ProtocolException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;

/** One connection to a server. Its thread only reads and hands out work, so a ping is answered at once. */
final class Connection {
    // Beyond this many, a request waits its turn.
    private static final int MOST_AT_ONCE = 32;

    private final Agent agent;
    private final Consumer<String> log;
    private final Link link;
    private final Map<String, Request> open = new ConcurrentHashMap<>();
    private final ExecutorService thinking = Executors.newFixedThreadPool(MOST_AT_ONCE);

    private Duration patience;
    private boolean greeted;
    private boolean used;

    Connection(Link link, Duration longestWait, Agent agent, Consumer<String> log) {
        this.agent = agent;
        this.log = log;
        this.link = link;
        patience = longestWait;
    }

    /** Whether the server has asked for a move or sent a ping, and so was really there. */
    boolean wasUsed() {
        return used;
    }

    /** Returns at the server's goodbye. */
    void converse() throws IOException, InterruptedException {
        try {
            while (true) {
                Message message = Message.parse(readLine()).orElse(null);
                if (message != null && message.name().equals("goodbye")) {
                    return;
                } else if (message != null) {
                    hear(message);
                }
            }
        } finally {
            open.values().forEach(Request::close);
            thinking.shutdownNow();
        }
    }

    private String readLine() throws IOException, InterruptedException {
        StringBuilder line = new StringBuilder();
        for (int next = link.read(patience); next != '\n'; next = link.read(patience)) {
            if (next < 0) {
                throw new EOFException("the server closed the connection");
            }
            if (line.append((char) next).length() > Message.LONGEST) {
                throw new ProtocolException("it sent a line of more than " + Message.LONGEST + " characters");
            }
        }
        return line.toString();
    }

    private void hear(Message message) throws ProtocolException {
        used |= message.name().equals("ping") || message.name().equals("state");
        switch (message.name()) {
            case "kgp" -> greet(message.arguments());
            case "ping" -> send(message.reply("pong"));
            case "state" -> begin(message);
            case "stop" -> Optional.ofNullable(open.remove(message.ref())).ifPresent(Request::close);
            case "error" -> log.accept("The server says: " + message.arguments().replaceAll("\\p{Cntrl}", " "));
            default -> {}
        }
    }

    private void greet(String version) throws ProtocolException {
        if (!version.matches("1(\\s.*)?")) {
            send("goodbye");
            throw new ProtocolException("it speaks version " + InvalidInputException.quote(version)
                    + " of the protocol, and this client speaks 1");
        }
        // A second mode would crash the server.
        if (!greeted) {
            greeted = true;
            send("set info:name " + Message.quoted(agent.name()));
            send("set auth:token " + Message.quoted(agent.token()));
            send("mode freeplay");
            log.accept("Connected. The first game can take 40 seconds to begin.");
        }
    }

    private void begin(Message state) {
        // The server's own players have no time limit, so from now on silence may be an opponent thinking.
        patience = Duration.ZERO;
        Game game;
        try {
            game = Agent.read(state.arguments());
        } catch (InvalidInputException e) {
            String why = String.valueOf(e.getMessage());
            log.accept("A request was refused. " + why);
            send(state.reply("error " + Message.quoted(why)));
            return;
        }
        Request request = new Request(state, this::send);
        open.put(state.id(), request);
        thinking.execute(() -> {
            try {
                request.answer(agent, game);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            } finally {
                open.remove(state.id(), request);
            }
        });
    }

    private void send(String line) {
        link.send(line + "\r\n");
    }
}
