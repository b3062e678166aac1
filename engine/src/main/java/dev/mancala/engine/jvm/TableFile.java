package dev.mancala.engine.jvm;

import dev.mancala.engine.platform.TableLabel;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.WritableByteChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32C;

/**
 * A table's file, format 1, big-endian: eight bytes {@code MANCALA\n}, the format, the header's length; the rules, the
 * seeds, the number of blocks and each one's length; the blocks; and a CRC-32C of all that.
 */
public record TableFile(TableLabel label, List<ByteBuffer> blocks) {
    /** The file is not what it should be. The message says how, as a phrase. */
    public static final class Damaged extends IOException {
        private static final long serialVersionUID = 1;

        public Damaged(String how) {
            super(how);
        }
    }

    private static final long MAGIC = 0x4D41_4E43_414C_410AL;
    private static final int FORMAT = 1;
    private static final int PREFACE = Long.BYTES + 2 * Integer.BYTES;
    private static final int LONGEST_HEADER = 1 << 20;

    // A channel copies what it writes into native memory, and keeps the largest copy.
    private static final int WRITTEN_AT_ONCE = 1 << 20;

    public long bytes() {
        return header().length + blocks.stream().mapToLong(ByteBuffer::capacity).sum() + Integer.BYTES;
    }

    private byte[] header() {
        byte[] rules = label.rules().getBytes(StandardCharsets.UTF_8);
        int length = PREFACE + rules.length + (3 + blocks.size()) * Integer.BYTES;
        ByteBuffer header =
                ByteBuffer.allocate(length).putLong(MAGIC).putInt(FORMAT).putInt(length);
        header.putInt(rules.length).put(rules).putInt(label.seeds()).putInt(blocks.size());
        blocks.forEach(block -> header.putInt(block.capacity()));
        return header.array();
    }

    /** Through a channel, because a mapped write would crash the program on a full disk. */
    void write(WritableByteChannel channel) throws IOException {
        CRC32C checksum = new CRC32C();
        write(ByteBuffer.wrap(header()), channel, checksum);
        for (ByteBuffer block : blocks) {
            write(block, channel, checksum);
        }
        write(ByteBuffer.allocate(Integer.BYTES).putInt(0, (int) checksum.getValue()), channel, checksum);
    }

    private static void write(ByteBuffer bytes, WritableByteChannel channel, CRC32C checksum) throws IOException {
        for (int at = 0, length; at < bytes.capacity(); at += length) {
            length = Math.min(WRITTEN_AT_ONCE, bytes.capacity() - at);
            ByteBuffer part = bytes.slice(at, length);
            checksum.update(part.duplicate());
            while (part.hasRemaining()) {
                channel.write(part);
            }
        }
    }

    /**
     * Maps each block by itself, so that none reaches 2 GiB.
     *
     * @param thorough whether to read it all for the checksum, as must be done before any value is used
     */
    static TableFile read(Path path, boolean thorough) throws IOException {
        if (!Files.isRegularFile(path)) {
            throw Files.exists(path) ? new Damaged("is not a file") : new NoSuchFileException(path.toString());
        }
        try (FileChannel channel = FileChannel.open(path)) {
            ByteBuffer header = header(channel);
            ByteBuffer rules = header.slice(PREFACE + Integer.BYTES, header.getInt(PREFACE));
            header.position(PREFACE + Integer.BYTES + rules.capacity());
            TableLabel label =
                    new TableLabel(StandardCharsets.UTF_8.decode(rules).toString(), header.getInt());
            List<ByteBuffer> blocks = new ArrayList<>();
            long at = header.capacity();
            for (int left = header.getInt(); left > 0; left--) {
                int length = header.getInt();
                blocks.add(map(channel, at, length));
                at += length;
            }
            int written = map(channel, at, Integer.BYTES).getInt();
            if (channel.size() > at + Integer.BYTES || (thorough && written != checksum(header.rewind(), blocks))) {
                throw new Damaged("is damaged");
            }
            return new TableFile(label, blocks);
        } catch (BufferUnderflowException | IndexOutOfBoundsException | IllegalArgumentException e) {
            throw new Damaged("is damaged");
        }
    }

    private static ByteBuffer header(FileChannel channel) throws IOException {
        ByteBuffer preface = map(channel, 0, PREFACE);
        if (preface.getLong() != MAGIC) {
            throw new Damaged("is not a table");
        }
        int format = preface.getInt();
        if (format != FORMAT) {
            throw new Damaged("is in format " + format + ", and this version reads format " + FORMAT);
        }
        return map(channel, 0, Math.min(preface.getInt(), LONGEST_HEADER));
    }

    private static ByteBuffer map(FileChannel channel, long at, int length) throws IOException {
        if (at + length > channel.size()) {
            throw new Damaged("is cut off");
        }
        return channel.map(FileChannel.MapMode.READ_ONLY, at, length);
    }

    private static int checksum(ByteBuffer header, List<ByteBuffer> blocks) {
        CRC32C checksum = new CRC32C();
        checksum.update(header);
        blocks.forEach(block -> checksum.update(block.duplicate()));
        return (int) checksum.getValue();
    }
}
