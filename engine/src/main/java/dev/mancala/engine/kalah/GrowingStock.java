package dev.mancala.engine.kalah;

import dev.mancala.engine.packed.Crew;
import dev.mancala.engine.tables.Shelf;
import dev.mancala.engine.tables.TableFolder;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;

/**
 * Tables for one solver, which grow with the work that it has done. The seeds in play suggest how large an endgame table
 * will pay, and it hurries to that size as soon as the position proves not to be easy. Beyond that, it keeps the time
 * spent on endgames to a share of the time spent searching.
 */
public final class GrowingStock extends Stock {
    private static final double LIKELY_SHARE_OF_SEEDS = 0.42;
    private static final long POSITIONS_A_NODE_UNTIL_THEN = 10_000;
    private static final long POSITIONS_A_NODE = 40;
    private static final long FIRST_POSITIONS = 20_000;
    private static final long PROOF_BYTES_A_NODE = 3;
    private static final long POSITIONS_A_PROOF_BYTE = 8;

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
        stock.load(new Shelf(new EndgamesKind(stock.kernel), folder));
        return stock;
    }

    private void load(Shelf saved) {
        for (int seeds : saved.sizes()) {
            Optional<List<ByteBuffer>> opened = saved.open(seeds);
            if (opened.isPresent()) {
                endgames = EndgamesKind.endgames(kernel, seeds, opened.get());
                savedSeeds = seeds;
                return;
            }
            if (seeds <= mostSeeds) {
                endgames = builder.growTo(seeds, () -> false);
                saved.keep(seeds, EndgamesKind.blocks(endgames));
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
                next <= useful && nodesWorth(next, seeds) <= nodes && !stop.getAsBoolean();
                next = nextSize()) {
            Endgames grown = builder.growTo(next, stop);
            endgames = grown.seeds > endgames.seeds ? grown : endgames;
        }
        long wanted =
                Math.max(nodes * PROOF_BYTES_A_NODE, kernel.rows.positions(endgames.seeds) / POSITIONS_A_PROOF_BYTE);
        long size = Proofs.sizeWithin(Math.min(mostProofBytes, wanted));
        if (size > proofs.bytes()) {
            proofs = proofs.enlarged(size);
        }
        due = Math.min(
                nextSize() <= useful ? nodesWorth(nextSize(), seeds) : Long.MAX_VALUE,
                proofs.bytes() < mostProofBytes ? 2 * proofs.bytes() / PROOF_BYTES_A_NODE + 1 : Long.MAX_VALUE);
    }

    private int nextSize() {
        return Math.max(endgames.seeds + 1, savedSeeds + WORTH_REBUILDING);
    }

    private long nodesWorth(int tableSeeds, int inPlay) {
        boolean likely = tableSeeds <= inPlay * LIKELY_SHARE_OF_SEEDS;
        return (kernel.rows.positions(tableSeeds) - FIRST_POSITIONS)
                / (likely ? POSITIONS_A_NODE_UNTIL_THEN : POSITIONS_A_NODE);
    }
}
