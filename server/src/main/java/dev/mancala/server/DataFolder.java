package dev.mancala.server;

import java.nio.file.Path;
import java.util.Optional;

/** Where a person's files are kept: in {@code MANCALA_HOME} if it is set, and otherwise where the platform has them. */
public final class DataFolder {
    private DataFolder() {}

    /** For games. */
    public static Path usual() {
        return variable("MANCALA_HOME")
                .orElseGet(() -> platform("APPDATA", "Application Support", "XDG_DATA_HOME", ".local/share"));
    }

    /** For endgame tables, which can be built again and so belong in the cache. */
    public static Path tables() {
        return variable("MANCALA_HOME")
                .orElseGet(() -> platform("LOCALAPPDATA", "Caches", "XDG_CACHE_HOME", ".cache"))
                .resolve("tables");
    }

    private static Path platform(String windowsVariable, String macFolder, String variable, String folder) {
        Path home = Path.of(System.getProperty("user.home"));
        String system = System.getProperty("os.name");
        if (system.startsWith("Windows")) {
            return variable(windowsVariable).orElse(home).resolve("Mancala");
        }
        if (system.startsWith("Mac")) {
            return home.resolve("Library").resolve(macFolder).resolve("Mancala");
        }
        return variable(variable)
                .orElse(variable("HOME").orElse(home).resolve(folder))
                .resolve("mancala");
    }

    private static Optional<Path> variable(String name) {
        return Optional.ofNullable(System.getenv(name))
                .filter(value -> !value.isBlank())
                .map(Path::of);
    }
}
