package dev.mancala.cli.drawing;

import dev.mancala.server.visitors.QrCode;
import java.util.List;
import java.util.StringJoiner;

/** A QR code for a terminal, two rows of dots to a line. */
public final class TextQrCode {
    private static final String BLOCKS = " ▄▀█";

    private TextQrCode() {}

    public static String draw(String text, Ink ink) {
        List<String> rows = QrCode.of(text).rows();
        StringJoiner lines = new StringJoiner("\n");
        for (int row = 0; row + 1 < rows.size(); row += 2) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < rows.size(); column++) {
                line.append(BLOCKS.charAt(2 * dot(rows.get(row), column) + dot(rows.get(row + 1), column)));
            }
            lines.add(ink.blackOnWhite(line.toString()));
        }
        return lines.toString();
    }

    private static int dot(String row, int column) {
        return row.charAt(column) - '0';
    }
}
