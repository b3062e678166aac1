package dev.mancala.rules.sowing;

import dev.mancala.rules.board.Board;
import dev.mancala.rules.board.Territory;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The order in which each seat drops seeds. */
public final class Circuit {
    private final int[][] next;

    private Circuit(Board board, IntFunction<int[]> holesInOrder) {
        next = new int[board.seats().size()][board.holes().size()];
        for (int seat = 0; seat < next.length; seat++) {
            int[] holes = holesInOrder.apply(seat);
            for (int i = 0; i < holes.length; i++) {
                next[seat][holes[i]] = holes[(i + 1) % holes.length];
            }
        }
    }

    /** Every pit in order, and no store. */
    public static Circuit ofPits(Board board) {
        return new Circuit(board, seat -> IntStream.range(0, board.pits()).toArray());
    }

    /** The mover's row, the mover's store, then the opponent's row. */
    public static Circuit throughOwnStore(Board board) {
        return new Circuit(
                board,
                seat -> Stream.of(row(board, seat), IntStream.of(board.store(seat)), row(board, 1 - seat))
                        .flatMapToInt(holes -> holes)
                        .toArray());
    }

    public int next(int seat, int hole) {
        return next[seat][hole];
    }

    private static IntStream row(Board board, int seat) {
        Territory territory = board.territory();
        return IntStream.range(0, territory.size(seat)).map(place -> territory.pit(seat, place));
    }
}
