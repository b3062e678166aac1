package dev.mancala.engine.kalah;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** The files that ship with this package. */
final class Resources {
    private Resources() {}

    static byte @Nullable [] read(String name) {
        try (InputStream stream = Resources.class.getResourceAsStream(name)) {
            return stream == null ? null : stream.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
