package dev.mancala.engine.tournament;

import dev.mancala.engine.tables.Shelf;
import dev.mancala.engine.tables.TableFolder;
import dev.mancala.engine.tables.TableKind;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The largest sound table that a folder has for each game, opened once. Any thread may ask. */
public final class SavedEndings {
    private final TableFolder folder;
    private final Map<String, Endings> opened = new HashMap<>();
    private final Set<Path> refused = new HashSet<>();

    public SavedEndings(TableFolder folder) {
        this.folder = folder;
    }

    /** An unsound table is built again in the background, to be found by a later question. */
    public synchronized @Nullable Endings of(Discipline discipline) {
        return discipline
                .tables()
                .map(kind -> opened.computeIfAbsent(kind.rules(), rules -> open(new Shelf(kind, folder))))
                .orElse(null);
    }

    private @Nullable Endings open(Shelf shelf) {
        for (int seeds : shelf.sizes()) {
            if (!refused.contains(shelf.file(seeds))) {
                Optional<Endings> table = shelf.open(seeds).map(Endings::new);
                if (table.isPresent()) {
                    return table.get();
                }
                refused.add(shelf.file(seeds));
                rebuild(shelf, seeds);
            }
        }
        return null;
    }

    private void rebuild(Shelf shelf, int seeds) {
        TableKind kind = shelf.kind();
        if (seeds > kind.mostSeeds()
                || kind.bytesToBuild(seeds) > Runtime.getRuntime().maxMemory() / 4) {
            return;
        }
        Thread builder = new Thread(() -> rebuilt(shelf, seeds, kind.build(seeds, 1)), "endgames");
        builder.setDaemon(true);
        builder.start();
    }

    private void rebuilt(Shelf shelf, int seeds, List<ByteBuffer> blocks) {
        shelf.keep(seeds, blocks);
        synchronized (this) {
            opened.put(shelf.kind().rules(), new Endings(blocks));
        }
    }
}
