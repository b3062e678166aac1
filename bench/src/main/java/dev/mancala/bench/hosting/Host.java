package dev.mancala.bench.hosting;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A server process of our own, which can be killed and started again on the same port. */
final class Host implements AutoCloseable {
    private final Path checkout;
    private final List<String> flags;
    private Process process;
    private int port;

    /** This checkout's, with no rate limits. */
    Host(String storage) {
        this(Path.of("."), "--no-rate-limit", storage);
    }

    Host(Path checkout, String... flags) {
        this.checkout = checkout;
        this.flags = List.of(flags);
        process = launch();
    }

    int port() {
        return port;
    }

    long pid() {
        return process.pid();
    }

    /** With SIGKILL. */
    void kill() {
        process.destroyForcibly().onExit().join();
    }

    void start() {
        process = launch();
    }

    /** The most memory that it has had in use. */
    long peakMegabytes() throws IOException {
        return Long.parseLong(Files.readString(Path.of("/proc", Long.toString(pid()), "status"))
                        .replaceFirst("(?s).*VmHWM:\\s*([0-9]+).*", "$1"))
                / 1024;
    }

    Duration processorTime() {
        return process.info().totalCpuDuration().orElseThrow();
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }

    private Process launch() {
        List<String> command =
                new ArrayList<>(List.of(checkout.resolve("mancala").toString(), "serve", "--port=" + port));
        command.addAll(flags);
        try {
            Process started = new ProcessBuilder(command)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            String ready = Objects.requireNonNull(started.inputReader().readLine(), "The server did not start");
            port = Integer.parseInt(ready.replaceAll(".*:|/", ""));
            return started;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
