package dev.mancala.engine;

import dev.mancala.engine.jvm.SavedTables;
import dev.mancala.engine.jvm.TableFolder;
import dev.mancala.engine.platform.TableKind;
import dev.mancala.engine.platform.TableLabel;
import dev.mancala.engine.selection.SearchSelector;
import dev.mancala.rules.InvalidInputException;
import dev.mancala.rules.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** The endgame tables saved in a folder. They are only a cache: one that is missing or unsound is built again. */
public final class Tables {
    /**
     * A file in the folder.
     *
     * @param rules empty if the file cannot say
     * @param seeds it covers every position with at most this many in play
     * @param fault what is wrong with it, as a phrase such as "is cut off"; empty if nothing was found
     */
    public record Saved(Path file, String rules, int seeds, long bytes, String fault) {
        public boolean isSound() {
            return fault.isEmpty();
        }
    }

    final SavedTables store;
    private final TableFolder folder;

    private Tables(TableFolder folder) {
        this.folder = folder;
        store = new SavedTables(folder);
    }

    /** The warnings say when a table is found unsound, or has to stay in memory. */
    public static Tables in(Path folder, Consumer<String> warnings) {
        return new Tables(new TableFolder(folder, warnings));
    }

    /** A size of table that is worth its time and room: under 256 MB. */
    public static int usualSeeds(Rules rules) {
        return kind(rules).usualSeeds();
    }

    /** Every table, judged by its header and length alone. */
    public List<Saved> list() throws IOException {
        return folder.files().stream().map(file -> describe(file, false)).toList();
    }

    /** The tables that serve these rules, by their files' names. */
    public List<Saved> list(Rules rules) {
        return folder.labels(kind(rules).rules()).stream()
                .map(label -> describe(folder.file(label), false))
                .toList();
    }

    /** Reads the whole table, and compares its checksum. */
    public Saved verify(Saved table) {
        return describe(table.file(), true);
    }

    /**
     * Builds and saves a table, unless a sound one is there already.
     *
     * @param memory the most bytes that building may take
     */
    public Saved build(Rules rules, int seeds, int threads, long memory) throws IOException {
        return describe(store.provide(kind(rules), seeds, Analysis.checkThreads(threads), memory), false);
    }

    public void remove(Saved table) throws IOException {
        try {
            Files.deleteIfExists(table.file());
            folder.removeAbandoned();
        } catch (IOException e) {
            throw new IOException(table.file() + " cannot be removed: " + TableFolder.reason(e) + ".", e);
        }
    }

    private static TableKind kind(Rules rules) {
        return SearchSelector.tablebaseKind(rules)
                .orElseThrow(() -> new InvalidInputException(
                        "There are endgame tables for Kalah, American Mancala, and Oware and Wari on six pits, but none for "
                                + rules.shortText() + "."));
    }

    private static Saved describe(Path file, boolean thorough) {
        long bytes = file.toFile().length();
        try {
            TableLabel label = TableFolder.read(file, thorough).label();
            return new Saved(file, label.rules(), label.seeds(), bytes, "");
        } catch (IOException e) {
            return new Saved(
                    file, "", TableLabel.seedsClaimedBy(file.getFileName().toString()), bytes, TableFolder.fault(e));
        }
    }
}
