package dev.mancala.engine.tournament;

import dev.mancala.engine.platform.Platform;
import dev.mancala.engine.platform.TableKind;
import dev.mancala.engine.platform.TableLabel;
import dev.mancala.engine.platform.TableStore;
import dev.mancala.engine.platform.Workers;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The largest sound tablebase that the store has for each game, opened once. Any thread may ask. */
public final class OwareTablebases {
    private final Platform platform;
    private final Map<String, OwareTablebase> opened = new HashMap<>();
    private final Set<TableLabel> refused = new HashSet<>();

    public OwareTablebases(Platform platform) {
        this.platform = platform;
    }

    /** None is built unasked, since that takes a minute; but an unsound one is built again, for a later question. */
    public synchronized @Nullable OwareTablebase of(TournamentGame game) {
        return game.tables()
                .map(kind -> opened.computeIfAbsent(kind.rules(), rules -> open(kind)))
                .orElse(null);
    }

    private @Nullable OwareTablebase open(TableKind kind) {
        TableStore store = platform.store();
        for (int seeds : store.sizes(kind)) {
            TableLabel label = new TableLabel(kind.rules(), seeds);
            if (!refused.contains(label)) {
                Optional<OwareTablebase> table = store.open(kind, seeds).map(OwareTablebase::new);
                if (table.isPresent()) {
                    return table.get();
                }
                refused.add(label);
                if (store.mayRebuild(kind, seeds)) {
                    platform.inBackground(() -> rebuild(kind, seeds));
                }
            }
        }
        return null;
    }

    private void rebuild(TableKind kind, int seeds) {
        List<ByteBuffer> blocks = kind.build(seeds, Workers.ONE);
        platform.store().keep(kind, seeds, blocks);
        synchronized (this) {
            opened.put(kind.rules(), new OwareTablebase(blocks));
        }
    }
}
