package dev.mancala.engine.tables;

import dev.mancala.rules.InvalidInputException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The saved tables of one kind. */
public record Shelf(TableKind kind, TableFolder folder) {
    /** Builds and saves a table, unless a sound one is there already, and returns its file. */
    public Path provide(int seeds, int threads, long memory) throws IOException {
        if (seeds < 1 || seeds > kind.mostSeeds()) {
            throw new InvalidInputException(
                    "A table for these rules holds from 1 to %d seeds, not %d.".formatted(kind.mostSeeds(), seeds));
        }
        if (open(seeds).isEmpty()) {
            long needed = kind.bytesToBuild(seeds);
            if (needed > memory) {
                throw new InvalidInputException(
                        "Building a table of %d seeds needs %d MB of memory, and %d MB is allowed."
                                .formatted(seeds, (needed >> 20) + 1, memory >> 20));
            }
            folder.checkRoom(Arrays.stream(kind.blockSizes(seeds)).sum());
            folder.save(new TableFile(label(seeds), kind.build(seeds, threads)));
        }
        return file(seeds);
    }

    /** The sizes that the folder claims to have, largest first. */
    public List<Integer> sizes() {
        return folder.labels(kind.rules()).stream().map(Label::seeds).toList();
    }

    public Path file(int seeds) {
        return folder.file(label(seeds));
    }

    /** The table's blocks. Empty if it is not there; or, with a warning, if it is not sound. */
    public Optional<List<ByteBuffer>> open(int seeds) {
        try {
            return Files.exists(file(seeds)) ? Optional.of(read(seeds)) : Optional.empty();
        } catch (IOException e) {
            folder.warnings()
                    .accept("The table " + file(seeds) + " " + TableFolder.fault(e)
                            + ", so it is not used and will be built again.");
            return Optional.empty();
        }
    }

    private List<ByteBuffer> read(int seeds) throws IOException {
        TableFile table = TableFolder.read(file(seeds), true);
        if (!table.label().equals(label(seeds)) || seeds > kind.mostSeeds()) {
            throw new TableFile.Damaged("is for other rules");
        }
        if (!Arrays.equals(
                table.blocks().stream().mapToLong(ByteBuffer::capacity).toArray(), kind.blockSizes(seeds))) {
            throw new TableFile.Damaged("is damaged");
        }
        return table.blocks();
    }

    /** A table that cannot be saved is still good in memory, so this only warns. */
    public void keep(int seeds, List<ByteBuffer> blocks) {
        try {
            folder.save(new TableFile(label(seeds), blocks));
        } catch (IOException e) {
            folder.warnings().accept(e.getMessage() + " It is kept in memory.");
        }
    }

    private Label label(int seeds) {
        return new Label(kind.rules(), seeds);
    }
}
