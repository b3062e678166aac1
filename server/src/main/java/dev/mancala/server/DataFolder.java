package dev.mancala.server;

import java.nio.file.Path;
import java.util.Optional;

/** Where a person's games are kept. */
public final class DataFolder {
    private DataFolder() {}

    /** {@code MANCALA_HOME} if it is set, and otherwise the platform's folder for user data. */
    public static Path usual() {
        Path home = Path.of(System.getProperty("user.home"));
        String system = System.getProperty("os.name");
        return variable("MANCALA_HOME").orElseGet(() -> {
            if (system.startsWith("Windows")) {
                return variable("APPDATA").orElse(home).resolve("Mancala");
            }
            if (system.startsWith("Mac")) {
                return home.resolve("Library/Application Support/Mancala");
            }
            return variable("XDG_DATA_HOME")
                    .orElse(variable("HOME").orElse(home).resolve(".local/share"))
                    .resolve("mancala");
        });
    }

    private static Optional<Path> variable(String name) {
        return Optional.ofNullable(System.getenv(name))
                .filter(value -> !value.isBlank())
                .map(Path::of);
    }
}
