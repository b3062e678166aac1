package dev.mancala.cli.terminal;

import java.io.Console;

/** Whether a person is at the other end of standard input and output. */
public final class Tty {
    private Tty() {}

    @SuppressWarnings("SystemConsoleNull")
    public static boolean isAttached() {
        Console console = System.console();
        try {
            // From Java 22 a pipe may have a console too, and only this method tells them apart.
            return console != null
                    && (boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException e) {
            return true;
        }
    }
}
