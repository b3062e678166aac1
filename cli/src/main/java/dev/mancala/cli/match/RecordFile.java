package dev.mancala.cli.match;

import dev.mancala.rules.InvalidInputException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** A file that games are added to as they end. What it held before is kept. */
public record RecordFile(Path path) {
    /** Fails now, rather than after the first game, if it cannot be written. */
    public static RecordFile open(Path path) {
        RecordFile file = new RecordFile(path);
        file.add("");
        return file;
    }

    public void add(String record) {
        try {
            Files.writeString(path, record, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        } catch (IOException e) {
            String why = e instanceof NoSuchFileException
                    ? "its folder does not exist"
                    : e instanceof AccessDeniedException
                            ? "permission denied"
                            : e instanceof FileSystemException named ? named.getReason() : e.getMessage();
            throw new InvalidInputException("The games cannot be saved in " + path + ": " + why + ".");
        }
    }
}
