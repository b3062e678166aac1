package dev.mancala.engine.kalah;

import dev.mancala.engine.exact.Effort;
import dev.mancala.engine.exact.PerfectPlay;
import dev.mancala.engine.packed.Crew;
import dev.mancala.rules.Game;
import java.util.function.BooleanSupplier;

/** The tables that searches of one game lean on, which may be replaced by larger ones as they go. */
public abstract class Stock {
    final Kernel kernel;
    final Book book;
    final Crew crew;

    final MoveOrder order;

    volatile Endgames endgames;
    volatile Proofs proofs;

    Stock(Kernel kernel, Book book, Crew crew, Proofs proofs) {
        this.kernel = kernel;
        this.book = book;
        this.crew = crew;
        this.proofs = proofs;
        endgames = new EndgameBuilder(kernel, crew).growTo(0, () -> false);
        order = Instinct.orPlain(kernel);
    }

    /** Perfect play that counts its nodes in the effort, and gives up when that is spent. */
    public PerfectPlay play(Effort effort) {
        return new KalahPlay(this, effort);
    }

    public boolean hasInBook(Game game) {
        return new KalahPlay(this, new Effort(nodes -> true)).fromBook(game).isPresent();
    }

    /** Told of nodes searched. Says whether the search should pause for {@link #restock}. */
    boolean isOutgrownAfter(long nodes) {
        return false;
    }

    /** Called before searching a position with so many seeds in play. */
    void restock(int seeds, BooleanSupplier stop) {}
}
