package dev.mancala.server.storage;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/**
 * Keeps a SQLite file to one server, since two would not hear of each other's moves. The lock is the system's, on a file
 * that holds the server's address, so it ends with the process however that ends.
 */
final class ServerLock implements AutoCloseable {
    // The locked byte lies beyond the address, which Windows would otherwise let no other process read.
    private static final int LONGEST_ADDRESS = 512;

    private final FileChannel channel;

    private ServerLock(FileChannel channel) {
        this.channel = channel;
    }

    static ServerLock take(Path database) {
        try {
            Path file = Path.of((Files.exists(database) ? database.toRealPath() : database) + ".lock");
            FileChannel channel = FileChannel.open(
                    file, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
            if (!tryLock(channel)) {
                try (channel) {
                    throw new AlreadyServedException(database, address(channel));
                }
            }
            return new ServerLock(channel.truncate(0));
        } catch (IOException e) {
            throw new IllegalStateException(
                    "The games in " + database + " cannot be opened: no lock file can be kept beside them.", e);
        }
    }

    void announce(String address) {
        try {
            channel.write(StandardCharsets.UTF_8.encode(address), 0);
        } catch (IOException e) {
            // On a full disk the games can still be served. A second server is refused without the address.
        }
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static boolean tryLock(FileChannel channel) throws IOException {
        try {
            return channel.tryLock(LONGEST_ADDRESS, 1, false) != null;
        } catch (OverlappingFileLockException heldByThisProcess) {
            return false;
        }
    }

    private static String address(FileChannel channel) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(LONGEST_ADDRESS);
        channel.read(bytes, 0);
        String text = StandardCharsets.UTF_8.decode(bytes.flip()).toString();
        return text.matches("http://\\p{Graph}+/") ? text : "";
    }
}
