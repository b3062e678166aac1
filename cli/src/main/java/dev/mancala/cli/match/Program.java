package dev.mancala.cli.match;

import dev.mancala.rules.InvalidInputException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/** Another program, spoken to in lines. Nothing that it does can block the caller for longer than it is given. */
final class Program implements AutoCloseable {
    private static final int LONGEST_LINE = 1 << 16;

    // Between two things that it is told.
    private static final int MOST_CHARACTERS = 4 << 20;

    private static final Duration TIME_TO_QUIT = Duration.ofSeconds(1);

    /** A line, or how its output failed. */
    private record Heard(String text, boolean fault) {}

    private final Process process;
    private final BlockingQueue<Heard> heard = new LinkedBlockingQueue<>();
    private final AtomicLong characters = new AtomicLong();
    private final ExecutorService speaking = Executors.newSingleThreadExecutor();
    private final Thread onExit = new Thread(this::kill);

    // Noted while they can be, since the children of a program that has crashed are no longer its own.
    private final Set<ProcessHandle> children = ConcurrentHashMap.newKeySet();

    Program(List<String> command) {
        try {
            process = new ProcessBuilder(command)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            speaking.shutdown();
            throw new InvalidInputException(
                    "The engine " + InvalidInputException.quote(command.get(0)) + " cannot be started: "
                            + String.valueOf(e.getMessage())
                                    .replaceFirst(".*(error=\\d+,|error: \\d+) \\(?", "")
                                    .replaceFirst("\\) *$", "")
                            + ".");
        }
        Runtime.getRuntime().addShutdownHook(onExit);
        Thread listener = new Thread(this::listen, "engine output");
        listener.setDaemon(true);
        listener.start();
    }

    private void listen() {
        String fault = "crashed or quit";
        try (Reader in = process.inputReader(StandardCharsets.UTF_8)) {
            StringBuilder line = new StringBuilder();
            for (int next = in.read(); next >= 0; next = in.read()) {
                if (characters.incrementAndGet() > MOST_CHARACTERS || line.length() > LONGEST_LINE) {
                    fault = "flooded its output";
                    break;
                }
                line.append((char) next);
                if (next == '\n') {
                    heard.add(new Heard(line.toString().strip(), false));
                    line.setLength(0);
                }
            }
        } catch (IOException e) {
            fault = "closed its output";
        }
        heard.add(new Heard(fault, true));
    }

    void tell(String line) {
        characters.set(0);
        speaking.execute(() -> {
            // It swallows failures: a program that has stopped reading shows in what it fails to say.
            PrintWriter out = new PrintWriter(process.outputWriter(StandardCharsets.UTF_8));
            out.print(line + "\n");
            out.flush();
        });
    }

    /** Returns the first line that begins with this word, and passes on those before it. */
    String await(String word, Duration time, Consumer<String> others) {
        long deadline = System.nanoTime() + time.toNanos();
        try {
            while (true) {
                Heard next = heard.poll(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
                if (next == null) {
                    throw new Forfeit("did not send " + word + " within " + time.toMillis() + " ms");
                }
                if (next.fault) {
                    throw new Forfeit(next.text);
                }
                if (next.text.split("\\s", 2)[0].equals(word)) {
                    return next.text;
                }
                others.accept(next.text);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    void noteChildren() {
        process.descendants().forEach(children::add);
    }

    /** Asks it to quit, and then ends it and all that it started. */
    @Override
    public void close() {
        noteChildren();
        tell("quit");
        process.onExit()
                .completeOnTimeout(process, TIME_TO_QUIT.toMillis(), TimeUnit.MILLISECONDS)
                .join();
        kill();
        speaking.shutdownNow();
        try {
            Runtime.getRuntime().removeShutdownHook(onExit);
        } catch (IllegalStateException e) {
            // Java is stopping, and the hook is running.
        }
    }

    private void kill() {
        noteChildren();
        process.toHandle().destroyForcibly();
        children.forEach(ProcessHandle::destroyForcibly);
        process.onExit()
                .completeOnTimeout(process, TIME_TO_QUIT.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }
}
