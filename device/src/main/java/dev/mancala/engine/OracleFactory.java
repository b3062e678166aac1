package dev.mancala.engine;

import dev.mancala.engine.platform.Platform;
import org.jspecify.annotations.NullMarked;

/** In the engine's package, so that the library need not promise its platforms. */
@NullMarked
public final class OracleFactory {
    private OracleFactory() {}

    public static Oracle on(Platform platform) {
        return new Oracle(platform, true);
    }
}
