package dev.mancala.engine.kalah;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mancala.engine.packed.PackedRows;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class BoundsTableTest {
    private static final long KEY = BoundsTable.key(123_456_789);

    @ParameterizedTest
    @ValueSource(longs = {0, 1 << 22})
    void aKeyThatDiffersInAnyOneBitIsAnother(long bytes) {
        BoundsTable bounds = new BoundsTable(bytes);
        bounds.store(KEY, 3, 9, 2, 100);

        assertThat(LongStream.range(0, PackedRows.NUMBER_BITS).map(bit -> bounds.find(KEY ^ 1L << bit)))
                .containsOnly(BoundsTable.NOTHING);
        assertThat(BoundsTable.atLeast(bounds.find(KEY))).isEqualTo(3);
    }

    @Test
    void boundsOfOnePositionAreJoined() {
        BoundsTable bounds = new BoundsTable(0);
        bounds.store(KEY, -5, Node.HIGHEST, 12, 1);
        bounds.store(KEY, Node.LOWEST, -1, 0, 1);

        long entry = bounds.find(KEY);

        assertThat(List.of(BoundsTable.atLeast(entry), BoundsTable.atMost(entry), BoundsTable.move(entry)))
                .containsExactly(-5, -1, 12);
    }

    @Test
    void aLargerTableKeepsEveryEntry() {
        BoundsTable bounds = new BoundsTable(0);
        List<Long> keys =
                LongStream.range(0, 100_000).map(BoundsTable::key).boxed().toList();
        keys.forEach(key -> bounds.store(key, (int) (key % 100), Node.HIGHEST, 1, key % 1_000));

        BoundsTable larger = bounds.enlarged(4 * bounds.bytes());

        assertThat(keys.stream().map(larger::find).toList())
                .isEqualTo(keys.stream().map(bounds::find).toList());
    }
}
