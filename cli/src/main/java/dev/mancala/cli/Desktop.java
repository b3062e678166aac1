package dev.mancala.cli;

import java.io.IOException;

/** Opens an address in the person's browser. Java's own way would load the whole window toolkit into the server. */
final class Desktop {
    private Desktop() {}

    static void browse(String address) {
        String system = System.getProperty("os.name");
        try {
            if (system.startsWith("Windows")) {
                start("rundll32", "url.dll,FileProtocolHandler", address);
            } else if (system.startsWith("Mac")) {
                start("open", address);
            } else if (System.getenv("DISPLAY") != null || System.getenv("WAYLAND_DISPLAY") != null) {
                start("xdg-open", address);
            }
        } catch (IOException e) {
            // There is no browser to open, and the address has been printed.
        }
    }

    private static void start(String... command) throws IOException {
        new ProcessBuilder(command)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
    }
}
