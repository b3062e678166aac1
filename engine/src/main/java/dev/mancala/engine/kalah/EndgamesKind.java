package dev.mancala.engine.kalah;

import dev.mancala.engine.packed.Crew;
import dev.mancala.engine.tables.TableKind;
import java.nio.ByteBuffer;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;

/** The {@link Endgames} of one game. A file has each layer in turn, and in it the blocks by waiting sum. */
public final class EndgamesKind implements TableKind {
    // A table of 256 MB, while it is built.
    private static final long USUAL_BYTES = 300 << 20;

    private final Kernel kernel;

    public EndgamesKind(HouseRules rules) {
        this(new Kernel(rules));
    }

    EndgamesKind(Kernel kernel) {
        this.kernel = kernel;
    }

    @Override
    public String rules() {
        return kernel.rules.toString();
    }

    @Override
    public int usualSeeds() {
        return EndgameBuilder.mostSeeds(kernel.rows, USUAL_BYTES);
    }

    @Override
    public int mostSeeds() {
        return EndgameBuilder.mostSeeds(kernel.rows, Long.MAX_VALUE);
    }

    @Override
    public long bytesToBuild(int seeds) {
        return EndgameBuilder.bytes(kernel.rows, seeds);
    }

    @Override
    public long[] blockSizes(int seeds) {
        return stored(seeds)
                .mapToLong(block -> Endgames.size(kernel.rows, block))
                .toArray();
    }

    @Override
    public List<ByteBuffer> build(int seeds, int threads) {
        return blocks(new EndgameBuilder(kernel, new Crew(threads)).growTo(seeds, () -> false));
    }

    static List<ByteBuffer> blocks(Endgames endgames) {
        return stored(endgames.seeds).mapToObj(endgames::values).toList();
    }

    static Endgames endgames(Kernel kernel, int seeds, List<ByteBuffer> blocks) {
        ByteBuffer[] values = new ByteBuffer[Endgames.block(seeds, 0) + 1];
        values[0] = ByteBuffer.wrap(new byte[] {Lanes.ZERO});
        Iterator<ByteBuffer> next = blocks.iterator();
        stored(seeds).forEach(block -> values[block] = next.next());
        return new Endgames(kernel, seeds, values);
    }

    // A search never asks about a player who has no seeds, so those blocks are left out.
    private static IntStream stored(int seeds) {
        return IntStream.rangeClosed(1, seeds)
                .flatMap(layer -> IntStream.range(0, layer).map(waiting -> Endgames.block(waiting, layer - waiting)));
    }
}
