package dev.mancala.engine.kalah;

import dev.mancala.engine.packed.Crew;
import dev.mancala.engine.tables.Shelf;
import dev.mancala.engine.tables.TableFolder;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * Tables of a fixed size that many games in progress share. They are made in the background, and a search uses whatever
 * layers are ready.
 */
public final class StandingStock extends Stock {
    /** For a game with a book, whose positions are those that take too long with this table. */
    static final int SEEDS_BESIDE_A_BOOK = 20;

    private static final long PROOF_BYTES_BESIDE_A_BOOK = 16 << 20;

    // For all other rules, of which there are too many to keep large tables for.
    private static final long SMALL_BYTES = 10 << 20;
    private static final long SMALL_PROOF_BYTES = 4 << 20;

    private StandingStock(Kernel kernel, Book book, int threads) {
        super(
                kernel,
                book,
                new Crew(threads),
                new Proofs(Book.exists(kernel.rules) ? PROOF_BYTES_BESIDE_A_BOOK : SMALL_PROOF_BYTES));
    }

    /** Returns at once. Only the large tables are saved, and only if there is a folder. */
    public static Stock of(
            HouseRules rules, boolean withBook, int threads, @Nullable TableFolder folder, Executor background) {
        StandingStock stock = new StandingStock(new Kernel(rules), withBook ? Book.of(rules) : Book.EMPTY, threads);
        background.execute(() -> {
            if (!Book.exists(rules)) {
                stock.build(EndgameBuilder.mostSeeds(stock.kernel.rows, SMALL_BYTES));
            } else if (folder == null) {
                stock.build(SEEDS_BESIDE_A_BOOK);
            } else {
                stock.openOrBuild(new Shelf(new EndgamesKind(stock.kernel), folder));
            }
        });
        return stock;
    }

    private void openOrBuild(Shelf saved) {
        saved.open(SEEDS_BESIDE_A_BOOK)
                .ifPresentOrElse(
                        opened -> endgames = EndgamesKind.endgames(kernel, SEEDS_BESIDE_A_BOOK, opened), () -> {
                            build(SEEDS_BESIDE_A_BOOK);
                            saved.keep(SEEDS_BESIDE_A_BOOK, EndgamesKind.blocks(endgames));
                        });
    }

    private void build(int seeds) {
        EndgameBuilder builder = new EndgameBuilder(kernel, new Crew(1));
        for (int layer = 1; layer <= seeds; layer++) {
            endgames = builder.growTo(layer, () -> false);
        }
    }
}
