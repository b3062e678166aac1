package dev.mancala.cli.drawing;

import picocli.CommandLine;

/** Colour for a terminal, or none. */
public record Ink(boolean coloured) {
    private static final int[] SEAT_COLOURS = {33, 36, 35, 32, 31};

    /** Coloured when standard output is a terminal and NO_COLOR is not set. */
    public static Ink forTerminal() {
        return new Ink(CommandLine.Help.Ansi.AUTO.enabled());
    }

    public String bold(String text) {
        return paint(1, text);
    }

    String faint(String text) {
        return paint(2, text);
    }

    String seat(int seat, String text) {
        return paint(SEAT_COLOURS[seat], text);
    }

    /** Whatever the terminal's own colours, since a camera needs that. */
    String blackOnWhite(String text) {
        return paint(30, paint(107, text));
    }

    private String paint(int code, String text) {
        return coloured ? "\033[" + code + "m" + text + "\033[0m" : text;
    }
}
