package dev.mancala.engine.kalah;

import dev.mancala.engine.platform.Platform;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/**
 * The solver's tables for the forms of Kalah that are being played: the two that have a book, and the three others that
 * were used last. Together they take under 540 MB. Any thread may ask.
 */
public final class SharedTablesCache {
    private static final int MOST_WITHOUT_A_BOOK = 3;

    private final Platform platform;
    private final boolean withBooks;
    private final Map<HouseRules, SharedTables> byLastUse = new LinkedHashMap<>(8, 1, true);
    private boolean building;

    public SharedTablesCache(Platform platform, boolean withBooks) {
        this.platform = platform;
        this.withBooks = withBooks;
    }

    /** Returns at once. The first question about some rules starts their tablebase in the background. */
    public SolverTables of(HouseRules rules) {
        return shared(rules);
    }

    /** Returns once these rules' tablebase is ready, or when told to stop. */
    public void await(HouseRules rules, BooleanSupplier stop) {
        SharedTables tables = shared(rules);
        platform.waitUntil(() -> tables.built || tables.dropped || stop.getAsBoolean());
    }

    private synchronized SharedTables shared(HouseRules rules) {
        SharedTables tables = byLastUse.get(rules);
        if (tables != null) {
            return tables;
        }
        tables = new SharedTables(rules, withBooks, platform);
        byLastUse.put(rules, tables);
        List<HouseRules> small =
                byLastUse.keySet().stream().filter(known -> !Book.exists(known)).toList();
        if (small.size() > MOST_WITHOUT_A_BOOK) {
            Objects.requireNonNull(byLastUse.remove(small.get(0))).dropped = true;
        }
        buildNext();
        return tables;
    }

    /** One build is queued at a time, so tables that are dropped before their turn are never built or held. */
    private synchronized void buildNext() {
        Optional<SharedTables> next =
                byLastUse.values().stream().filter(tables -> !tables.built).findFirst();
        if (!building && next.isPresent()) {
            building = true;
            platform.inBackground(() -> build(next.get()));
        }
    }

    private void build(SharedTables tables) {
        try {
            tables.build();
        } finally {
            synchronized (this) {
                building = false;
                buildNext();
            }
        }
    }
}
