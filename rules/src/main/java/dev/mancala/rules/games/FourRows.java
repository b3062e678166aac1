package dev.mancala.rules.games;

import dev.mancala.rules.Mechanics;
import dev.mancala.rules.Reason;
import dev.mancala.rules.Table;
import dev.mancala.rules.board.Board;
import dev.mancala.rules.board.Boards;
import dev.mancala.rules.board.Direction;
import dev.mancala.rules.board.Territory;
import dev.mancala.rules.sowing.Circuit;
import dev.mancala.rules.sowing.TwoWays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What the games of four rows share: each player sows round their own sixteen pits, captured seeds are sown again, and
 * there is no score. A pit's place is counted counter-clockwise from its owner's near left corner, so places 8 to 15
 * are the front row from right to left.
 */
abstract class FourRows implements Mechanics {
    static final int PLACES = 16;
    static final int RIGHT_END = 8;
    static final int LEFT_END = 15;

    final Board board;
    final TwoWays laps;
    private final Territory territory;
    private final int[] places;
    private final int[] pits;

    FourRows(boolean reserves) {
        board = Boards.fourRows(reserves);
        laps = TwoWays.of(Circuit.ofOwnPits(board));
        territory = board.territory();
        places = IntStream.range(0, board.pits())
                .map(pit -> territory.number(pit) - 1)
                .toArray();
        pits = IntStream.range(0, board.pits())
                .map(nth -> territory.pit(nth / PLACES, nth % PLACES))
                .toArray();
    }

    @Override
    public final Board board() {
        return board;
    }

    @Override
    public final boolean isScored() {
        return false;
    }

    /** A player who cannot move loses. */
    @Override
    public void settle(Table table) {
        if (!table.canMove()) {
            table.finish(table.next(table.turn()), Reason.NO_MOVE);
        }
    }

    /** Only pits of two or more can be played, and whoever runs out of them loses. */
    @Override
    public int prospects(Table table, int seat) {
        return 40 * table.pitsHolding(seat, 2);
    }

    /** Gives both players these counts, by place. */
    final void layOut(Table table, int... seedsByPlace) {
        for (int pit = 0; pit < board.pits(); pit++) {
            table.put(pit, seedsByPlace[place(pit)]);
        }
    }

    final int place(int pit) {
        return places[pit];
    }

    final int pit(int seat, int place) {
        return pits[seat * PLACES + place];
    }

    final boolean isFront(int pit) {
        return place(pit) >= RIGHT_END;
    }

    /** The pit this many on from another, in its owner's rows. */
    final int along(int pit, @Nullable Direction direction, int steps) {
        return pit(territory.owner(pit), (place(pit) + (direction == Direction.CW ? -steps : steps)) & (PLACES - 1));
    }

    /** The opponent's back pit on the file of a front pit. */
    final int farBehind(int frontPit) {
        int facing = board.facing(frontPit);
        return pit(territory.owner(facing), LEFT_END - place(facing));
    }

    /** Whether this is a front pit, and both of the opponent's pits on its file hold seeds. */
    final boolean facesFullFile(Table table, int pit) {
        return isFront(pit) && table.seeds(board.facing(pit)) > 0 && table.seeds(farBehind(pit)) > 0;
    }

    final void seizeFile(Table table, int frontPit) {
        table.seize(board.facing(frontPit), Reason.RESOWN);
        table.seize(farBehind(frontPit), Reason.RESOWN);
    }
}
