package dev.mancala.engine.kalah;

import dev.mancala.engine.tables.TableFolder;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;

/**
 * Tables for one solver, which grow with the work that it has done. How hard a position is shows only in searching it;
 * keeping the time spent on endgames in step with the time spent searching is never far from the best split.
 */
public final class GrowingStock extends Stock {
    private static final long POSITIONS_A_NODE = Long.getLong("ppn", 120);
    private static final long FIRST_POSITIONS = 20_000;
    private static final long PROOF_BYTES_A_NODE = Long.getLong("pbn", 12);
    private static final int PROOFS_GROW_BY = 4;

    // A saved table cannot grow, so one is built afresh only when it would be this many seeds larger.
    private static final int WORTH_REBUILDING = 3;

    private final EndgameBuilder builder;
    private final int mostSeeds;
    private final long mostProofBytes;
    private final AtomicLong spent = new AtomicLong();
    private int savedSeeds = -WORTH_REBUILDING;
    private long due;

    private GrowingStock(Kernel kernel, Book book, Crew crew, long memory) {
        super(kernel, book, crew, new Proofs(0));
        builder = new EndgameBuilder(kernel, crew);
        mostSeeds = EndgameBuilder.mostSeeds(kernel.rows, memory / 4 * 3);
        // The proofs being replaced need room beside their successor.
        mostProofBytes = Proofs.sizeWithin((memory - EndgameBuilder.bytes(kernel.rows, mostSeeds)) / 3 * 2);
    }

    /** From nothing: no book and no saved table. */
    public static Stock cold(HouseRules rules, int threads, long memory) {
        return new GrowingStock(new Kernel(rules), Book.EMPTY, new Crew(threads), memory);
    }

    /** With the book and the largest saved table, which is built again if it is not sound. */
    public static Stock warm(HouseRules rules, int threads, long memory, TableFolder folder) {
        GrowingStock stock = new GrowingStock(new Kernel(rules), Book.of(rules), new Crew(threads), memory);
        stock.load(new SavedEndgames(stock.kernel, folder));
        return stock;
    }

    private void load(SavedEndgames saved) {
        for (int seeds : saved.sizes()) {
            Optional<Endgames> opened = saved.open(seeds);
            if (opened.isPresent()) {
                endgames = opened.get();
                savedSeeds = seeds;
                return;
            }
            if (seeds <= mostSeeds) {
                endgames = builder.growTo(seeds, () -> false);
                saved.keep(endgames);
                return;
            }
        }
    }

    @Override
    boolean isOutgrownAfter(long nodes) {
        return spent.addAndGet(nodes) >= due;
    }

    @Override
    void restock(int seeds, BooleanSupplier stop) {
        long nodes = spent.get();
        int useful = Math.min(seeds, mostSeeds);
        for (int next = nextSize();
                next <= useful && nodesWorth(next) <= nodes && !stop.getAsBoolean();
                next = nextSize()) {
            Endgames grown = builder.growTo(next, stop);
            endgames = grown.seeds > endgames.seeds ? grown : endgames;
        }
        if (proofs.bytes() < mostProofBytes && proofs.bytes() <= nodes * PROOF_BYTES_A_NODE) {
            proofs = proofs.enlarged(Math.min(mostProofBytes, proofs.bytes() * PROOFS_GROW_BY));
        }
        due = Math.min(
                nextSize() <= useful ? nodesWorth(nextSize()) : Long.MAX_VALUE,
                proofs.bytes() < mostProofBytes ? proofs.bytes() / PROOF_BYTES_A_NODE + 1 : Long.MAX_VALUE);
    }

    private int nextSize() {
        return Math.max(endgames.seeds + 1, savedSeeds + WORTH_REBUILDING);
    }

    private long nodesWorth(int seeds) {
        return (kernel.rows.positions(seeds) - FIRST_POSITIONS) / POSITIONS_A_NODE;
    }
}
