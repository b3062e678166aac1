package dev.mancala.engine.jvm;

import dev.mancala.engine.platform.TableKind;
import dev.mancala.engine.platform.TableLabel;
import dev.mancala.engine.platform.TableStore;
import dev.mancala.rules.InvalidInputException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The tablebases in a folder. */
public record SavedTables(TableFolder folder) implements TableStore {
    /** Builds and saves a table, unless a sound one is there already, and returns its file. */
    public Path provide(TableKind kind, int seeds, int threads, long memory) throws IOException {
        if (seeds < 1 || seeds > kind.mostSeeds()) {
            throw new InvalidInputException(
                    "A table for these rules holds from 1 to %d seeds, not %d.".formatted(kind.mostSeeds(), seeds));
        }
        if (open(kind, seeds).isEmpty()) {
            long needed = kind.bytesToBuild(seeds);
            if (needed > memory) {
                throw new InvalidInputException(
                        "Building a table of %d seeds needs %d MB of memory, and %d MB is allowed."
                                .formatted(seeds, (needed >> 20) + 1, memory >> 20));
            }
            folder.checkRoom(Arrays.stream(kind.blockSizes(seeds)).sum());
            folder.save(new TableFile(label(kind, seeds), kind.build(seeds, new WorkerThreads(threads))));
        }
        return file(kind, seeds);
    }

    @Override
    public List<Integer> sizes(TableKind kind) {
        return folder.labels(kind.rules()).stream().map(TableLabel::seeds).toList();
    }

    private Path file(TableKind kind, int seeds) {
        return folder.file(label(kind, seeds));
    }

    @Override
    public Optional<List<ByteBuffer>> open(TableKind kind, int seeds) {
        try {
            return Files.exists(file(kind, seeds)) ? Optional.of(read(kind, seeds)) : Optional.empty();
        } catch (IOException e) {
            folder.warnings()
                    .accept("The table " + file(kind, seeds) + " " + TableFolder.fault(e)
                            + ", so it is not used and will be built again.");
            return Optional.empty();
        }
    }

    private List<ByteBuffer> read(TableKind kind, int seeds) throws IOException {
        TableFile table = TableFolder.read(file(kind, seeds), true);
        if (!table.label().equals(label(kind, seeds)) || seeds > kind.mostSeeds()) {
            throw new TableFile.Damaged("is for other rules");
        }
        if (!Arrays.equals(
                table.blocks().stream().mapToLong(ByteBuffer::capacity).toArray(), kind.blockSizes(seeds))) {
            throw new TableFile.Damaged("is damaged");
        }
        return table.blocks();
    }

    @Override
    public void keep(TableKind kind, int seeds, List<ByteBuffer> blocks) {
        try {
            folder.save(new TableFile(label(kind, seeds), blocks));
        } catch (IOException e) {
            folder.warnings().accept(e.getMessage() + " It is kept in memory.");
        }
    }

    @Override
    public boolean mayRebuild(TableKind kind, int seeds) {
        return seeds <= kind.mostSeeds()
                && kind.bytesToBuild(seeds) <= Runtime.getRuntime().maxMemory() / 4;
    }

    private static TableLabel label(TableKind kind, int seeds) {
        return new TableLabel(kind.rules(), seeds);
    }
}
