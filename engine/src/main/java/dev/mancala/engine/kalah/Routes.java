package dev.mancala.engine.kalah;

import dev.mancala.engine.packed.PackedRows;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The rows of one sum, and where moves take them. Worked out when first asked for, by one thread at a time. */
final class Routes {
    private static final int TARGETS = KalahKernel.NOWHERE + 1;

    final int sum;
    final long[] all;

    private final KalahKernel kernel;
    private final PackedRows rows;
    private final Route[] @Nullable [] whenWaiting;
    private Route @Nullable [] quiet;

    Routes(KalahKernel kernel, int sum) {
        this.kernel = kernel;
        this.rows = kernel.rows;
        this.sum = sum;
        all = rows.all(sum);
        whenWaiting = new Route[(rows.mostSeeds + 1) * TARGETS][];
    }

    /** What the other row's move does to these rows: a route for each number of seeds that it captures. */
    Route[] under(long moving, int shift) {
        long given = kernel.given(moving, shift);
        int target = kernel.target(moving, shift);
        int kind = rows.sum(given) * TARGETS + target;
        Route[] known = whenWaiting[kind];
        if (known == null) {
            known = receive(given, target);
            whenWaiting[kind] = known;
        }
        return known;
    }

    private Route[] receive(long given, int target) {
        @Nullable Route[] routes = new Route[sum + rows.sum(given) + 1];
        for (int rank = 0; rank < all.length; rank++) {
            long sown = all[rank] + given;
            long taken = sown >>> target & rows.pitMask;
            route(routes, (int) taken, all[rank]).add(rank, rows.rank(sown - (taken << target)));
        }
        return present(routes);
    }

    /** These rows' own moves that score nothing unless they capture: a route for each pit that they may capture from. */
    Route[] quiet() {
        if (quiet == null) {
            @Nullable Route[] routes = new Route[TARGETS];
            for (int pit = 0; pit < rows.pits; pit++) {
                addQuiet(pit, routes);
            }
            quiet = present(routes);
        }
        return quiet;
    }

    private void addQuiet(int pit, @Nullable Route[] routes) {
        Successor step = new Successor();
        for (int rank = 0; rank < all.length; rank++) {
            if (rows.seeds(all[rank], pit) > 0) {
                kernel.sow(all[rank], 0, rows.shift(pit), step);
                if (step.gain == 0) {
                    int target = kernel.target(all[rank], rows.shift(pit));
                    route(routes, target, target).add(rank, rows.rank(step.waiting));
                }
            }
        }
    }

    private static Route route(@Nullable Route[] routes, int index, long sample) {
        Route route = routes[index];
        if (route == null) {
            route = new Route(sample);
            routes[index] = route;
        }
        return route;
    }

    private static Route[] present(@Nullable Route[] routes) {
        return Arrays.stream(routes).filter(Objects::nonNull).toArray(Route[]::new);
    }
}
