package dev.mancala.cli;

import dev.mancala.rules.InvalidInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;

/** A file as people save it: UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark, and any line ends. */
record TextFile(String name, List<String> lines) {
    private static final int MOST_BYTES = 32 << 20;

    /** {@code -} is standard input. */
    static TextFile read(String path, InputStream standardInput) {
        String name = path.equals("-") ? "Standard input" : path;
        try (InputStream in = path.equals("-") ? standardInput : Files.newInputStream(Path.of(path))) {
            byte[] bytes = in.readNBytes(MOST_BYTES + 1);
            if (bytes.length > MOST_BYTES) {
                throw new InvalidInputException(name + " is larger than the limit of " + (MOST_BYTES >> 20) + " MB.");
            }
            return new TextFile(
                    name, decode(bytes).replace("\uFEFF", "").lines().toList());
        } catch (NoSuchFileException e) {
            throw new InvalidInputException("There is no file " + path + ".");
        } catch (AccessDeniedException e) {
            throw new InvalidInputException(name + " cannot be read: permission denied.");
        } catch (IOException e) {
            throw new InvalidInputException(name + " cannot be read: " + e.getMessage() + ".");
        }
    }

    private static String decode(byte[] bytes) {
        if (bytes.length > 1 && (bytes[0] == 0 || bytes[1] == 0 || (bytes[0] & bytes[1] & 0xFE) == 0xFE)) {
            return new String(bytes, bytes[1] == 0 ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_16);
        }
        try {
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
        } catch (CharacterCodingException e) {
            return new String(bytes, Charset.forName("windows-1252"));
        }
    }
}
