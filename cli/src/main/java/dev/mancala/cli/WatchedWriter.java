package dev.mancala.cli;

import java.io.IOException;
import java.io.Writer;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Remembers why a write failed, which the PrintWriter around it does not. */
final class WatchedWriter extends Writer {
    private interface Writing {
        void run() throws IOException;
    }

    private final Writer out;
    private volatile @Nullable IOException failure;

    WatchedWriter(Writer out) {
        this.out = out;
    }

    Optional<IOException> failure() {
        return Optional.ofNullable(failure);
    }

    @Override
    public void write(char[] text, int from, int length) throws IOException {
        watch(() -> out.write(text, from, length));
    }

    @Override
    public void flush() throws IOException {
        watch(out::flush);
    }

    @Override
    public void close() throws IOException {
        watch(out::close);
    }

    private void watch(Writing writing) throws IOException {
        try {
            writing.run();
        } catch (IOException e) {
            failure = e;
            throw e;
        }
    }
}
