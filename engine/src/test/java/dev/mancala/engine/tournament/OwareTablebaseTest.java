package dev.mancala.engine.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mancala.engine.Budget;
import dev.mancala.engine.Samples;
import dev.mancala.engine.Solver;
import dev.mancala.engine.UnsolvedException;
import dev.mancala.engine.jvm.WorkerThreads;
import dev.mancala.engine.platform.Workers;
import dev.mancala.rules.Game;
import dev.mancala.rules.Rules;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class OwareTablebaseTest {
    private static final int SEEDS = 7;

    private static OwareTablebase build(Rules rules) {
        return new OwareTablebase(new OwareTablebaseKind(new OwareKernel(rules)).build(SEEDS, new WorkerThreads(2)));
    }

    /** The plain way: every value starts at nothing, and is worked out again from its moves until none changes. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "oware",
                "oware:grand-slam=captures",
                "oware:grand-slam=forbidden",
                "wari",
                "wari:grand-slam=captures"
            })
    void agreesWithIterationToAFixedPoint(String text) {
        OwareKernel kernel = new OwareKernel(Rules.parse(text));
        OwareTablebase table = build(Rules.parse(text));
        int[][] values = new int[SEEDS + 1][];
        for (int seeds = 0; seeds <= SEEDS; seeds++) {
            Layer layer = new Layer(kernel, seeds);
            int[] next = new int[OwareTablebase.size(seeds)];
            do {
                values[seeds] = next.clone();
                layer.visitAll(
                        Workers.ONE, (moving, waiting, place) -> next[place] = best(kernel, values, moving, waiting));
            } while (!Arrays.equals(next, values[seeds]));

            assertThat(IntStream.range(0, next.length)
                            .map(place -> OwareTablebase.value(
                                    table.layers().get(layer.seeds()).get(place)))
                            .toArray())
                    .isEqualTo(next);
        }
    }

    private static int best(OwareKernel kernel, int[][] values, long moving, long waiting) {
        int moves = kernel.moves(moving, waiting);
        int best = moves == 0 ? kernel.leftovers(moving, waiting) : Integer.MIN_VALUE;
        for (; moves != 0; moves &= moves - 1) {
            int move = Integer.numberOfTrailingZeros(moves);
            int seeds = OwareKernel.seeds(moving, move);
            long own = moving + OwareKernel.toOwn(move, seeds);
            long sown = waiting + OwareKernel.toOther(move, seeds);
            long other = sown - kernel.taken(move, seeds, sown);
            best = Math.max(
                    best,
                    OwareKernel.sum(sown - other)
                            - values[OwareKernel.sum(own + other)][OwareTablebase.place(other, own)]);
        }
        return best;
    }

    /** Started so far behind that the table says a draw, the real game, with its repetition, is drawn. */
    @ParameterizedTest
    @ValueSource(strings = {"oware", "wari"})
    void anExactValueHoldsUnderTheRealRules(String text) {
        Rules rules = Rules.parse(text);
        OwareTablebase table = build(rules);
        Random random = new Random(1);
        int proven = 0;
        for (int tried = 0; tried < 2_000 && proven < 40; tried++) {
            List<Integer> pits = Samples.scatter(rules, 4 + random.nextInt(SEEDS - 3), random, "")
                    .position()
                    .pits();
            int entry = table.entry(OwareKernel.ROWS.pack(pits), OwareKernel.ROWS.pack(pits.subList(6, 12)));
            String row = pits.stream().map(seeds -> seeds + "-").collect(Collectors.joining());
            Game game = Game.from(rules.position(row + (20 - OwareTablebase.value(entry)) + "-20-S"));
            if (OwareTablebase.isExact(entry) && !game.isOver()) {
                Optional<Integer> margin = margin(game);
                margin.ifPresent(
                        real -> assertThat(real).as("%s", game.position()).isZero());
                proven += margin.isPresent() ? 1 : 0;
            }
        }
        assertThat(proven).isEqualTo(40);
    }

    private static Optional<Integer> margin(Game game) {
        try {
            return Optional.of(Solver.cold(1, Solver.LEAST_MEMORY)
                    .solve(game, Budget.unlimited().nodes(30_000))
                    .margin());
        } catch (UnsolvedException e) {
            return Optional.empty();
        }
    }

    @Test
    void twoSeedsThatChaseEachOtherAreNotExact() {
        int entry = build(Rules.parse("oware")).entry(OwareKernel.ROWS.one(0), OwareKernel.ROWS.one(0));

        assertThat(OwareTablebase.value(entry)).isZero();
        assertThat(OwareTablebase.isExact(entry)).isFalse();
    }
}
