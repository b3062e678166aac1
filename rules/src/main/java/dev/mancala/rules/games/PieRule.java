package dev.mancala.rules.games;

import dev.mancala.rules.Mark;
import dev.mancala.rules.Mechanics;
import dev.mancala.rules.Move;
import dev.mancala.rules.Reason;
import dev.mancala.rules.Stall;
import dev.mancala.rules.Step;
import dev.mancala.rules.Table;
import dev.mancala.rules.board.Board;
import dev.mancala.rules.board.Seat;
import dev.mancala.rules.names.MarkNames;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A game for two in which North may answer South's whole first turn by changing seats. */
final class PieRule implements Mechanics {
    private static final Move SWAP = Move.word("swap");
    private static final Reason SWAPPED = new Reason("pie");
    private static final Reason NO_OFFER = new Reason("no-pie");

    private static final Mark OFFER = Mark.word(MarkNames.PIE, MarkNames.PIE_CLOSED, "ahead", "open");
    private static final int CLOSED = 0;
    private static final int AHEAD = 1;
    private static final int OPEN = 2;

    private final Mechanics game;

    PieRule(Mechanics game) {
        this.game = game;
    }

    @Override
    public Board board() {
        return game.board();
    }

    @Override
    public List<Mark> marks() {
        return List.of(OFFER);
    }

    @Override
    public List<Move> words() {
        return List.of(SWAP);
    }

    @Override
    public void setUp(Table table) {
        game.setUp(table);
        table.set(OFFER, AHEAD);
    }

    @Override
    public @Nullable Reason objection(Table table, Move move) {
        if (move.isWord()) {
            return table.get(OFFER) == OPEN ? null : NO_OFFER;
        }
        return game.objection(table, move);
    }

    @Override
    public void play(Table table, Move move) {
        if (table.get(OFFER) == OPEN) {
            table.set(OFFER, CLOSED);
        }
        if (move.isWord()) {
            table.swapPlayers(SWAPPED);
        } else {
            game.play(table, move);
        }
    }

    @Override
    public void settle(Table table) {
        boolean offered = table.get(OFFER) != CLOSED;
        // Closed meanwhile, or the swap would count as a move for a player who has none.
        table.set(OFFER, CLOSED);
        game.settle(table);
        if (offered && !table.isOver()) {
            table.set(OFFER, table.turn() == Seat.NORTH ? OPEN : AHEAD);
        }
    }

    @Override
    public Stall stall() {
        return game.stall();
    }

    @Override
    public List<Step> steps() {
        return Stream.concat(game.steps().stream(), Stream.of(Step.of("pie"))).toList();
    }
}
