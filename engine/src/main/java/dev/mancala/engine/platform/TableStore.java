package dev.mancala.engine.platform;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;

/** Where tablebases are kept from one run to the next. It is only a cache. */
public interface TableStore {
    /** Keeps nothing. */
    TableStore NONE = new TableStore() {
        @Override
        public List<Integer> sizes(TableKind kind) {
            return List.of();
        }

        @Override
        public Optional<List<ByteBuffer>> open(TableKind kind, int seeds) {
            return Optional.empty();
        }

        @Override
        public void keep(TableKind kind, int seeds, List<ByteBuffer> blocks) {}

        @Override
        public boolean mayRebuild(TableKind kind, int seeds) {
            return false;
        }
    };

    /** The sizes that it claims to have, in seeds, largest first. */
    List<Integer> sizes(TableKind kind);

    /** The table's blocks. Empty if it is not there, or is not sound. */
    Optional<List<ByteBuffer>> open(TableKind kind, int seeds);

    /** Never fails: a table that cannot be saved is still good in memory. */
    void keep(TableKind kind, int seeds, List<ByteBuffer> blocks);

    /** Whether there is the memory to build an unsound table again unasked. */
    boolean mayRebuild(TableKind kind, int seeds);
}
