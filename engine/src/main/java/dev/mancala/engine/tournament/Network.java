package dev.mancala.engine.tournament;

import dev.mancala.engine.packed.Units;
import dev.mancala.engine.platform.Resources;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.GZIPInputStream;

/**
 * The evaluation, a small neural network in the manner of NNUE: what the seeds in play are worth to the mover, learned from self-play. Each two neighbouring pits choose a row of
 * weights; the rows are summed into units; and the value is the first half of the units that end above zero, less the
 * second half. Four units share a {@code long}.
 */
final class Network {
    static final int UNITS = 64;
    static final int WORDS = UNITS / 4;

    /** How many things a pit may be seen to hold. */
    static final int KINDS = 32;

    /** The weight that stands for one seed. */
    static final int ONE = 2 * Scores.SEED;

    private static final int SUMMED_AT_ONCE = 6;

    private static final Map<String, Network> SHIPPED = new ConcurrentHashMap<>();

    private final long[][] rows;

    /** @param weights each row's units in turn */
    Network(short[] weights) {
        rows = new long[weights.length / UNITS][WORDS];
        for (int i = 0; i < weights.length; i++) {
            rows[i / UNITS][i % UNITS / 4] += Units.weight(weights[i], i);
        }
    }

    static Network of(TournamentGame tournamentGame, Resources resources) {
        return SHIPPED.computeIfAbsent(tournamentGame.weightsFile(), file -> new Network(read(file, resources)));
    }

    /** A file is the weights, two bytes each and big-endian, gzipped. */
    static short[] read(String file, Resources resources) {
        try (InputStream in = new GZIPInputStream(
                new ByteArrayInputStream(Objects.requireNonNull(resources.read("tournament/" + file))))) {
            ByteBuffer bytes = ByteBuffer.wrap(in.readAllBytes());
            short[] weights = new short[bytes.capacity() / Short.BYTES];
            bytes.asShortBuffer().get(weights);
            return weights;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static int feature(int pair, int kind, int otherKind) {
        return (pair * KINDS + kind) * KINDS + otherKind;
    }

    /** In hundredths of a seed, from at least six features. */
    int value(int[] features, long[] scratch) {
        long[] a = rows[features[0]];
        for (int more = SUMMED_AT_ONCE; more < features.length; more++) {
            long[] row = rows[features[more]];
            for (int i = 0; i < WORDS; i++) {
                scratch[i] = a[i] + row[i];
            }
            a = scratch;
        }
        long[] b = rows[features[1]];
        long[] c = rows[features[2]];
        long[] d = rows[features[3]];
        long[] e = rows[features[4]];
        long[] f = rows[features[5]];
        long lead = 0;
        for (int i = WORDS / 2 - 1; i >= 0; i--) {
            int j = i + WORDS / 2;
            lead -= Units.positive(a[j] + b[j] + c[j] + d[j] + e[j] + f[j]);
            lead += Units.positive(a[i] + b[i] + c[i] + d[i] + e[i] + f[i]);
        }
        return Units.total(lead) / (ONE / Scores.SEED);
    }
}
