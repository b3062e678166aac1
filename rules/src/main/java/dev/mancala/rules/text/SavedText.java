package dev.mancala.rules.text;

import dev.mancala.rules.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Text as people save it: UTF-8, UTF-16 or Windows-1252, with or without byte-order marks, and with any line ends. It is
 * read a line at a time, so it may be of any length.
 */
public final class SavedText {
    private static final Charset WINDOWS = Charset.forName("windows-1252");
    private static final Pattern UNSEEN = Pattern.compile("[\\uFEFF\\u200B\\x1A]");

    private final Charset charset;
    private final Reader units;
    private final char[] buffer = new char[8_192];
    private int next;
    private int filled;
    private boolean afterReturn;

    /** The caller closes the stream. */
    public SavedText(InputStream bytes) throws IOException {
        PushbackInputStream peeking = new PushbackInputStream(bytes, 2);
        byte[] head = peeking.readNBytes(2);
        peeking.unread(head);
        boolean wide = head.length == 2 && (head[0] == 0 || head[1] == 0 || (head[0] & head[1] & 0xFE) == 0xFE);
        // Narrow text is taken byte for byte, since its encoding is decided for each line.
        charset = !wide
                ? StandardCharsets.ISO_8859_1
                : head[1] == 0 ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_16;
        units = new InputStreamReader(peeking, charset);
    }

    /** Null at the end. A line longer than {@link Limits#BYTES_IN_A_RECORD} is cut just beyond that. */
    public @Nullable String readLine() throws IOException {
        StringBuilder line = new StringBuilder();
        boolean plain = true;
        for (int unit = read(); unit >= 0 || !line.isEmpty(); unit = read()) {
            boolean endOfPair = afterReturn && unit == '\n';
            afterReturn = unit == '\r';
            if (endOfPair) {
                continue;
            }
            if (unit < 0 || unit == '\r' || unit == '\n') {
                return plain
                        ? line.toString()
                        : UNSEEN.matcher(decode(line.toString())).replaceAll("");
            }
            if (line.length() <= Limits.BYTES_IN_A_RECORD) {
                line.append((char) unit);
                plain &= unit >= ' ' && unit <= '~';
            }
        }
        return null;
    }

    private int read() throws IOException {
        if (next >= filled) {
            filled = units.read(buffer);
            next = 0;
        }
        return filled < 0 ? -1 : buffer[next++];
    }

    private String decode(String line) {
        if (!charset.equals(StandardCharsets.ISO_8859_1)) {
            return line;
        }
        byte[] bytes = line.getBytes(charset);
        try {
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
        } catch (CharacterCodingException e) {
            return new String(bytes, WINDOWS);
        }
    }
}
