package dev.mancala.engine.kalah;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mancala.engine.Samples;
import dev.mancala.engine.packed.PackedRows;
import dev.mancala.rules.Game;
import dev.mancala.rules.Move;
import dev.mancala.rules.Position;
import dev.mancala.rules.Rules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class KalahKernelTest {

    @Property(tries = 600)
    void playsWholeGamesAsTheRulesDo(@ForAll @IntRange(min = 1, max = 12) int pits, @ForAll long seed) {
        Random random = new Random(seed);
        Rules rules = Samples.anyHouseRule(pits, random);
        KalahKernel kernel = new KalahKernel(HouseRules.of(rules).orElseThrow());
        Game game = Samples.scatter(rules, 1 + random.nextInt(kernel.rows.mostSeeds), random, "");

        while (!game.isOver()) {
            compareEveryMove(kernel, game);
            List<Move> legal = game.position().legalMoves();
            game = game.play(legal.get(random.nextInt(legal.size())));
        }
    }

    private static void compareEveryMove(KalahKernel kernel, Game game) {
        PackedRows rows = kernel.rows;
        Position before = game.position();
        int seat = before.turn();
        long moving = row(rows, before, seat);
        Map<Integer, List<Long>> packed = new HashMap<>();
        Successor step = new Successor();
        for (int pit = 0; pit < rows.pits; pit++) {
            if (rows.seeds(moving, pit) > 0
                    && kernel.play(moving, row(rows, before, 1 - seat), rows.shift(pit), step)) {
                packed.put(
                        pit, List.of(step.moving, step.waiting, (long) step.gain, step.moving == 0 ? 0L : step.sign));
            }
        }

        Map<Integer, List<Long>> readable = new HashMap<>();
        for (Move move : before.legalMoves()) {
            Position after = game.play(move).position();
            long gain = (long) lead(after, seat) - lead(before, seat);
            readable.put(
                    move.pit() % rows.pits,
                    after.isOver()
                            ? List.of(0L, 0L, gain, 0L)
                            : List.of(
                                    row(rows, after, after.turn()),
                                    row(rows, after, 1 - after.turn()),
                                    gain,
                                    after.turn() == seat ? 1L : -1L));
        }
        assertThat(packed).as("%s %s", game.rules(), before).isEqualTo(readable);
    }

    @Property(tries = 100)
    void everyPositionHasANumberOfItsOwn(@ForAll @IntRange(min = 1, max = 12) int pits) {
        PackedRows rows = new PackedRows(pits);
        int seeds = pits > 6 ? 3 : 6;
        List<Long> numbers = new ArrayList<>();
        for (int moving = 0; moving <= seeds; moving++) {
            for (int waiting = 0; moving + waiting <= seeds; waiting++) {
                for (long one : rows.all(moving)) {
                    Arrays.stream(rows.all(waiting)).forEach(other -> numbers.add(rows.number(one, other)));
                }
            }
        }
        long last = rows.number(0, rows.mostSeeds * rows.one(pits - 1));

        assertThat(numbers.stream().sorted().toList())
                .isEqualTo(LongStream.range(0, rows.positions(seeds)).boxed().toList());
        assertThat(last).isEqualTo(rows.positions(rows.mostSeeds) - 1).isLessThan(1L << PackedRows.NUMBER_BITS);
    }

    static long row(PackedRows rows, Position position, int seat) {
        return rows.pack(position.pits().subList(seat * rows.pits, (seat + 1) * rows.pits));
    }

    static int lead(Position position, int seat) {
        return position.stores().get(seat) - position.stores().get(1 - seat);
    }
}
