package dev.mancala.rules.sowing;

import dev.mancala.rules.Mechanics;
import dev.mancala.rules.Table;
import dev.mancala.rules.board.Board;

/** The usual beginning of a variant: a board with the same number of seeds in every pit. */
public abstract class EvenStart implements Mechanics {
    protected final Board board;
    private final int seeds;

    protected EvenStart(Board board, int seeds) {
        this.board = board;
        this.seeds = seeds;
    }

    @Override
    public final Board board() {
        return board;
    }

    @Override
    public void setUp(Table table) {
        for (int pit = 0; pit < board.pits(); pit++) {
            table.put(pit, seeds);
        }
    }
}
