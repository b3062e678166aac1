package dev.mancala.engine.kalah;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mancala.engine.packed.Rows;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class ProofsTest {
    private static final long KEY = Proofs.key(123_456_789);

    @ParameterizedTest
    @ValueSource(longs = {0, 1 << 22})
    void aKeyThatDiffersInAnyOneBitIsAnother(long bytes) {
        Proofs proofs = new Proofs(bytes);
        proofs.store(KEY, 3, 9, 2, 100);

        assertThat(LongStream.range(0, Rows.NUMBER_BITS).map(bit -> proofs.find(KEY ^ 1L << bit)))
                .containsOnly(Proofs.NOTHING);
        assertThat(Proofs.atLeast(proofs.find(KEY))).isEqualTo(3);
    }

    @Test
    void boundsOfOnePositionAreJoined() {
        Proofs proofs = new Proofs(0);
        proofs.store(KEY, -5, Node.HIGHEST, 12, 1);
        proofs.store(KEY, Node.LOWEST, -1, 0, 1);

        long entry = proofs.find(KEY);

        assertThat(List.of(Proofs.atLeast(entry), Proofs.atMost(entry), Proofs.move(entry)))
                .containsExactly(-5, -1, 12);
    }

    @Test
    void aLargerTableKeepsEveryEntry() {
        Proofs proofs = new Proofs(0);
        List<Long> keys = LongStream.range(0, 100_000).map(Proofs::key).boxed().toList();
        keys.forEach(key -> proofs.store(key, (int) (key % 100), Node.HIGHEST, 1, key % 1_000));

        Proofs larger = proofs.enlarged(4 * proofs.bytes());

        assertThat(keys.stream().map(larger::find).toList())
                .isEqualTo(keys.stream().map(proofs::find).toList());
    }
}
