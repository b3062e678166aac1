package dev.mancala.engine.kalah;

import dev.mancala.engine.packed.PackedRows;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The rows of one sum, and where moves take them. Worked out when first asked for, by one thread at a time. */
final class RankMaps {
    private static final int TARGETS = KalahKernel.NOWHERE + 1;

    final int sum;
    final long[] all;

    private final KalahKernel kernel;
    private final PackedRows rows;
    private final RankMap[] @Nullable [] whenWaiting;
    private RankMap @Nullable [] quiet;

    RankMaps(KalahKernel kernel, int sum) {
        this.kernel = kernel;
        this.rows = kernel.rows;
        this.sum = sum;
        all = rows.all(sum);
        whenWaiting = new RankMap[(rows.mostSeeds + 1) * TARGETS][];
    }

    /** What the other row's move does to these rows: a map for each number of seeds that it captures. */
    RankMap[] under(long moving, int shift) {
        long given = kernel.given(moving, shift);
        int target = kernel.target(moving, shift);
        int kind = rows.sum(given) * TARGETS + target;
        RankMap[] known = whenWaiting[kind];
        if (known == null) {
            known = receive(given, target);
            whenWaiting[kind] = known;
        }
        return known;
    }

    private RankMap[] receive(long given, int target) {
        @Nullable RankMap[] rankMaps = new RankMap[sum + rows.sum(given) + 1];
        for (int rank = 0; rank < all.length; rank++) {
            long sown = all[rank] + given;
            long taken = sown >>> target & rows.pitMask;
            rankMap(rankMaps, (int) taken, all[rank]).add(rank, rows.rank(sown - (taken << target)));
        }
        return present(rankMaps);
    }

    /** These rows' own moves that score nothing unless they capture: a map for each pit that they may capture from. */
    RankMap[] quiet() {
        if (quiet == null) {
            @Nullable RankMap[] rankMaps = new RankMap[TARGETS];
            for (int pit = 0; pit < rows.pits; pit++) {
                addQuiet(pit, rankMaps);
            }
            quiet = present(rankMaps);
        }
        return quiet;
    }

    private void addQuiet(int pit, @Nullable RankMap[] rankMaps) {
        Successor step = new Successor();
        for (int rank = 0; rank < all.length; rank++) {
            if (rows.seeds(all[rank], pit) > 0) {
                kernel.sow(all[rank], 0, rows.shift(pit), step);
                if (step.gain == 0) {
                    int target = kernel.target(all[rank], rows.shift(pit));
                    rankMap(rankMaps, target, target).add(rank, rows.rank(step.waiting));
                }
            }
        }
    }

    private static RankMap rankMap(@Nullable RankMap[] rankMaps, int index, long sample) {
        RankMap rankMap = rankMaps[index];
        if (rankMap == null) {
            rankMap = new RankMap(sample);
            rankMaps[index] = rankMap;
        }
        return rankMap;
    }

    private static RankMap[] present(@Nullable RankMap[] rankMaps) {
        return Arrays.stream(rankMaps).filter(Objects::nonNull).toArray(RankMap[]::new);
    }
}
