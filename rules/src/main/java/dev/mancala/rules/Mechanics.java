package dev.mancala.rules;

import dev.mancala.rules.board.Board;
import dev.mancala.rules.board.Territory;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a variant is played, written once against a {@link Table}. Both {@link Game} and {@link SearchBoard} run this
 * same code, from many threads, so it must keep no state of its own and should allocate nothing in a move.
 */
public interface Mechanics {
    Board board();

    /** Puts the seeds on an empty table. */
    void setUp(Table table);

    /** Why the seat to move may not play this, or null if it may. A pit is already known to be theirs and occupied. */
    default @Nullable Reason objection(Table table, Move move) {
        return null;
    }

    /** Plays a legal move. The next seat moves next unless this says otherwise. */
    void play(Table table, Move move);

    /** Applies passes and endings, after every move and to every loaded position. Unless it ends the game, it must leave a legal move. */
    void settle(Table table);

    /** The rule page. */
    List<Step> steps();

    default Stall stall() {
        return Stall.IMPOSSIBLE;
    }

    /** Ends a game that {@link #stall} has caught. */
    default void endStalled(Table table) {
        table.sweep();
        table.finish(stall().reason());
    }

    default Territory territory(Table table) {
        return board().territory();
    }

    default List<Mark> marks() {
        return List.of();
    }

    /** The moves that name no pit. */
    default List<Move> words() {
        return List.of();
    }
}
