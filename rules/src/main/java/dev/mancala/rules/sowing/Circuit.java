package dev.mancala.rules.sowing;

import dev.mancala.rules.board.Board;
import dev.mancala.rules.board.Territory;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The order in which each seat drops seeds. */
public final class Circuit {
    private final int[][] next;
    private final int[][] previous;

    private Circuit(int[][] next, int[][] previous) {
        this.next = next;
        this.previous = previous;
    }

    /** Any circuit: for each seat, its holes in order. */
    public static Circuit of(Board board, IntFunction<IntStream> holesInOrder) {
        int[][] next = new int[board.seats().size()][board.holes().size()];
        int[][] previous = new int[next.length][board.holes().size()];
        for (int seat = 0; seat < next.length; seat++) {
            int[] holes = holesInOrder.apply(seat).toArray();
            for (int i = 0; i < holes.length; i++) {
                next[seat][holes[i]] = holes[(i + 1) % holes.length];
                previous[seat][next[seat][holes[i]]] = holes[i];
            }
        }
        return new Circuit(next, previous);
    }

    /** Every pit in position order, and no store. */
    public static Circuit ofPits(Board board) {
        return of(board, seat -> IntStream.range(0, board.pits()));
    }

    /** The mover's pits, then the opponent's. */
    public static Circuit ofTerritories(Board board) {
        return of(board, seat -> IntStream.concat(own(board, seat), own(board, 1 - seat)));
    }

    /** The mover's pits, the mover's store, then the opponent's pits. */
    public static Circuit throughOwnStore(Board board) {
        return of(
                board,
                seat -> IntStream.concat(
                        IntStream.concat(own(board, seat), IntStream.of(board.store(seat))), own(board, 1 - seat)));
    }

    /** Only the mover's pits. */
    public static Circuit ofOwnPits(Board board) {
        return of(board, seat -> own(board, seat));
    }

    public Circuit reversed() {
        return new Circuit(previous, next);
    }

    public int next(int seat, int hole) {
        return next[seat][hole];
    }

    int[] route(int seat) {
        return next[seat];
    }

    public int previous(int seat, int hole) {
        return previous[seat][hole];
    }

    private static IntStream own(Board board, int seat) {
        Territory territory = board.territory();
        return IntStream.range(0, territory.size(seat)).map(place -> territory.pit(seat, place));
    }
}
