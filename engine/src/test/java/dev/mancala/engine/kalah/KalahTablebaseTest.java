package dev.mancala.engine.kalah;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mancala.engine.Minimax;
import dev.mancala.engine.Samples;
import dev.mancala.engine.jvm.WorkerThreads;
import dev.mancala.engine.packed.PackedRows;
import dev.mancala.engine.platform.Workers;
import dev.mancala.rules.Game;
import dev.mancala.rules.Position;
import dev.mancala.rules.Rules;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

@Tag("slow")
class KalahTablebaseTest {
    static Stream<Rules> smallBoards() {
        return Stream.of(1, 2, 3).flatMap(Samples::everyHouseRule);
    }

    static Stream<Rules> usualBoards() {
        return Samples.everyHouseRule(6);
    }

    @ParameterizedTest
    @MethodSource("smallBoards")
    void agreeWithMinimax(Rules rules) {
        int seeds = List.of(60, 36, 11).get(rules.board().pits() / 2 - 1);
        KalahTablebase tablebase = build(rules, seeds);
        PackedRows rows = tablebase.kernel.rows;
        Minimax minimax = new Minimax();
        Random random = new Random(1);

        List<Game> games = Stream.generate(() -> Samples.scatter(rules, 1 + random.nextInt(seeds), random, ""))
                .filter(game -> !game.isOver())
                .limit(12)
                .toList();

        assertThat(games).allSatisfy(game -> {
            Position position = game.position();
            int seat = position.turn();
            int value = tablebase.value(
                    KalahKernelTest.row(rows, position, seat), KalahKernelTest.row(rows, position, 1 - seat));
            assertThat(KalahKernelTest.lead(position, seat) + value)
                    .as("%s", position)
                    .isEqualTo(minimax.margin(game));
        });
    }

    /** Games always end, so a table in which every value is the best of its moves' values is right throughout. */
    @ParameterizedTest
    @MethodSource("usualBoards")
    void everyValueIsTheBestOfItsMoves(Rules rules) {
        assertThat(wrongValues(build(rules, 8))).isZero();
        assertThat(wrongValues(build(rules.with("pits", "3"), 19))).isZero();
    }

    @ParameterizedTest
    @CsvSource({"'kalah:pits=4,capture=empty',21", "american,13", "kalah,14", "kalah:pits=7,9", "american:pits=12,6"})
    void soItIsInLargerTables(String rules, int seeds) {
        assertThat(wrongValues(build(Rules.parse(rules), seeds))).isZero();
    }

    @Test
    void aLayerThatWasInterruptedIsBuiltAgain() {
        TablebaseBuilder builder = new TablebaseBuilder(
                new KalahKernel(HouseRules.of(Rules.parse("kalah")).orElseThrow()), Workers.ONE);
        AtomicInteger asked = new AtomicInteger();

        assertThat(builder.growTo(9, () -> asked.incrementAndGet() > 20).seeds).isLessThan(9);
        assertThat(wrongValues(builder.growTo(9, () -> false))).isZero();
    }

    private static KalahTablebase build(Rules rules, int seeds) {
        return new TablebaseBuilder(new KalahKernel(HouseRules.of(rules).orElseThrow()), new WorkerThreads(3))
                .growTo(seeds, () -> false);
    }

    private static long wrongValues(KalahTablebase tablebase) {
        PackedRows rows = tablebase.kernel.rows;
        Successor step = new Successor();
        long wrong = 0;
        for (int waitingSum = 1; waitingSum < tablebase.seeds; waitingSum++) {
            for (int movingSum = 1; movingSum + waitingSum <= tablebase.seeds; movingSum++) {
                long[] movers = rows.all(movingSum);
                for (long waiting : rows.all(waitingSum)) {
                    for (long moving : movers) {
                        wrong += tablebase.value(moving, waiting) == best(tablebase, moving, waiting, step) ? 0 : 1;
                    }
                }
            }
        }
        return wrong;
    }

    private static int best(KalahTablebase tablebase, long moving, long waiting, Successor step) {
        int best = Integer.MIN_VALUE;
        for (long pits = tablebase.kernel.rows.occupied(moving); pits != 0; pits &= pits - 1) {
            tablebase.kernel.play(moving, waiting, Long.numberOfTrailingZeros(pits), step);
            best = Math.max(best, step.gain + step.sign * tablebase.value(step.moving, step.waiting));
        }
        return best;
    }
}
