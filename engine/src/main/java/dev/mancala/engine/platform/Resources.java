package dev.mancala.engine.platform;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;

/** The engine's opening books and learned weights. */
public interface Resources {
    /** Those in the engine's own jar. */
    Resources BUNDLED = path -> {
        try (InputStream stream = Resources.class.getResourceAsStream("/dev/mancala/engine/" + path)) {
            return stream == null ? null : stream.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    };

    /** Null if there is no such file. A path begins with its package: {@code tournament/}. */
    byte @Nullable [] read(String path);
}
