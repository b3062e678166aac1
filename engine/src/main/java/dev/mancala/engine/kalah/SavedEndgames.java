package dev.mancala.engine.kalah;

import dev.mancala.engine.tables.Label;
import dev.mancala.engine.tables.TableFile;
import dev.mancala.engine.tables.TableFolder;
import dev.mancala.rules.InvalidInputException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** One game's endgames in the folder of tables. A file has each layer in turn, and in it the blocks by waiting sum. */
public final class SavedEndgames {
    // A table of 256 MB, while it is built.
    private static final long USUAL_BYTES = 300 << 20;

    private final Kernel kernel;
    private final TableFolder folder;

    SavedEndgames(Kernel kernel, TableFolder folder) {
        this.kernel = kernel;
        this.folder = folder;
    }

    public static int usualSeeds(HouseRules rules) {
        return EndgameBuilder.mostSeeds(new Rows(rules.pits()), USUAL_BYTES);
    }

    /** Builds and saves a table, unless a sound one is there already, and returns its file. */
    public static Path provide(HouseRules rules, int seeds, int threads, long memory, TableFolder folder)
            throws IOException {
        Kernel kernel = new Kernel(rules);
        int most = EndgameBuilder.mostSeeds(kernel.rows, Long.MAX_VALUE);
        if (seeds < 1 || seeds > most) {
            throw new InvalidInputException(
                    "A table for %d pits holds from 1 to %d seeds, not %d.".formatted(rules.pits(), most, seeds));
        }
        SavedEndgames saved = new SavedEndgames(kernel, folder);
        if (saved.open(seeds).isEmpty()) {
            long needed = EndgameBuilder.bytes(kernel.rows, seeds);
            if (needed > memory) {
                throw new InvalidInputException(
                        "Building a table of %d seeds needs %d MB of memory, and %d MB is allowed."
                                .formatted(seeds, (needed >> 20) + 1, memory >> 20));
            }
            folder.checkRoom(kernel.rows.positions(seeds));
            folder.save(saved.file(new EndgameBuilder(kernel, new Crew(threads)).growTo(seeds, () -> false)));
        }
        return folder.file(saved.label(seeds));
    }

    /** The sizes that the folder claims to have, largest first. */
    List<Integer> sizes() {
        return folder.labels(kernel.rules.toString()).stream().map(Label::seeds).toList();
    }

    /** Empty if it is not there; or, with a warning, if it is not sound. */
    Optional<Endgames> open(int seeds) {
        Path file = folder.file(label(seeds));
        try {
            return Files.exists(file) ? Optional.of(endgames(TableFolder.read(file, true), seeds)) : Optional.empty();
        } catch (IOException e) {
            folder.warnings()
                    .accept("The table " + file + " " + TableFolder.fault(e)
                            + ", so it is not used and will be built again.");
            return Optional.empty();
        }
    }

    /** A table that cannot be saved is still good in memory, so this only warns. */
    void keep(Endgames endgames) {
        try {
            folder.save(file(endgames));
        } catch (IOException e) {
            folder.warnings().accept(e.getMessage() + " It is kept in memory.");
        }
    }

    private Label label(int seeds) {
        return new Label(kernel.rules.toString(), seeds);
    }

    private TableFile file(Endgames endgames) {
        return new TableFile(
                label(endgames.seeds),
                blocks(endgames.seeds).mapToObj(endgames::values).toList());
    }

    private Endgames endgames(TableFile table, int seeds) throws IOException {
        if (!table.label().equals(label(seeds)) || seeds > kernel.rows.mostSeeds) {
            throw new TableFile.Damaged("is for other rules");
        }
        ByteBuffer[] values = new ByteBuffer[Endgames.block(seeds, 0) + 1];
        values[0] = ByteBuffer.wrap(new byte[] {Lanes.ZERO});
        Iterator<ByteBuffer> stored = table.blocks().iterator();
        for (int block : blocks(seeds).toArray()) {
            values[block] = stored.hasNext() ? stored.next() : ByteBuffer.allocate(0);
            if (values[block].capacity() != Endgames.size(kernel.rows, block)) {
                throw new TableFile.Damaged("is damaged");
            }
        }
        return new Endgames(kernel, seeds, values);
    }

    // A search never asks about a player who has no seeds, so those blocks are left out.
    private static IntStream blocks(int seeds) {
        return IntStream.rangeClosed(1, seeds)
                .flatMap(layer -> IntStream.range(0, layer).map(waiting -> Endgames.block(waiting, layer - waiting)));
    }
}
