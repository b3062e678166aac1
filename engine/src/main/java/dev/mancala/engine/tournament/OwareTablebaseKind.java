package dev.mancala.engine.tournament;

import dev.mancala.engine.platform.TableKind;
import dev.mancala.engine.platform.Workers;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The {@link OwareTablebase} of one game. In a file each layer is a block, from that with no seeds up. */
public final class OwareTablebaseKind implements TableKind {
    // A larger layer would not fit an array.
    private static final int MOST_SEEDS = 26;
    private static final int USUAL_SEEDS = 18;

    private final OwareKernel kernel;

    OwareTablebaseKind(OwareKernel kernel) {
        this.kernel = kernel;
    }

    @Override
    public String rules() {
        return kernel.rules;
    }

    @Override
    public int usualSeeds() {
        return USUAL_SEEDS;
    }

    @Override
    public int mostSeeds() {
        return MOST_SEEDS;
    }

    @Override
    public long bytesToBuild(int seeds) {
        return OwareKernel.ROWS.positions(seeds) + 3L * OwareTablebase.size(seeds);
    }

    @Override
    public long[] blockSizes(int seeds) {
        return IntStream.rangeClosed(0, seeds).mapToLong(OwareTablebase::size).toArray();
    }

    @Override
    public List<ByteBuffer> build(int seeds, Workers workers) {
        OwareTablebase table = new OwareTablebase(new ArrayList<>());
        for (int inPlay = 0; inPlay <= seeds; inPlay++) {
            Layer layer = new Layer(kernel, inPlay);
            table.layers().add(ByteBuffer.wrap(Retrograde.values(layer, table, workers)));
            Certainty.mark(layer, table);
        }
        return table.layers();
    }
}
