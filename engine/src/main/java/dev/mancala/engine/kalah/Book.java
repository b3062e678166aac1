package dev.mancala.engine.kalah;

import dev.mancala.engine.platform.Resources;
import dev.mancala.engine.platform.TableLabel;
import dev.mancala.rules.Rules;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The opening book: solved positions, which ship with the engine. A book is a sorted list of {@code long}s, each a
 * position's number, its value and a best pit.
 */
public final class Book {
    static final Book EMPTY = new Book(new long[0]);

    private static final Set<String> FILES =
            Set.of("kalah-6-standard-sow-either-row-owner.book", "kalah-6-opposite-skip-feeding-owner.book");

    static final List<String> SEEDS_A_PIT = List.of("3", "4");

    record Entry(long number, int value, int pit) {
        private long packed() {
            return number << 12 | (value & 0xFF) << 4 | pit;
        }

        private static Entry unpack(long packed) {
            return new Entry(packed >>> 12, (byte) (packed >> 4), (int) packed & 0xF);
        }
    }

    private final long[] entries;

    private Book(long[] entries) {
        this.entries = entries;
    }

    /** Whether there is a book that begins at these rules' start. */
    public static boolean covers(Rules rules) {
        Map<String, String> settings = rules.settings().asMap();
        return HouseRules.of(rules).filter(Book::exists).isPresent()
                && SEEDS_A_PIT.contains(settings.get("seeds"))
                && !"on".equals(settings.get("pie"));
    }

    public static boolean exists(HouseRules rules) {
        return FILES.contains(fileName(rules));
    }

    static String fileName(HouseRules rules) {
        return TableLabel.stem(rules.toString()) + ".book";
    }

    static Book of(HouseRules rules, Resources resources) {
        byte[] bytes = resources.read("kalah/" + fileName(rules));
        if (bytes == null) {
            return EMPTY;
        }
        long[] entries = new long[bytes.length / Long.BYTES];
        ByteBuffer.wrap(bytes).asLongBuffer().get(entries);
        return new Book(entries);
    }

    static byte[] write(Collection<Entry> entries) {
        ByteBuffer bytes = ByteBuffer.allocate(entries.size() * Long.BYTES);
        entries.stream().mapToLong(Entry::packed).sorted().forEach(bytes::putLong);
        return bytes.array();
    }

    Optional<Entry> find(long number) {
        // No pit is 15, so this lands just after the position's entry, if it has one.
        int after = -1 - Arrays.binarySearch(entries, number << 12 | 0xFFF);
        return after > 0 && entries[after - 1] >>> 12 == number
                ? Optional.of(Entry.unpack(entries[after - 1]))
                : Optional.empty();
    }
}
