package dev.mancala.engine.kalah;

import dev.mancala.engine.exact.Effort;
import dev.mancala.engine.exact.Unproven;
import dev.mancala.engine.packed.Crew;
import dev.mancala.engine.packed.Rows;

/** Puts one question to all of a crew's provers, and starts them again whenever their tables have been replaced. */
final class PackedSearch {
    private final Stock stock;
    private final Effort effort;
    private final Rows rows;
    private final Crowd crowd = new Crowd();

    private volatile int answer;
    private volatile boolean pausing;

    PackedSearch(Stock stock, Effort effort) {
        this.stock = stock;
        this.effort = effort;
        rows = stock.kernel.rows;
    }

    /** See {@link Prover#prove}. */
    int bound(long moving, long waiting, int target) {
        int seeds = rows.sum(moving) + rows.sum(waiting);
        answer = Prover.STOPPED;
        while (answer == Prover.STOPPED) {
            if (effort.isSpent()) {
                throw new Unproven(false);
            }
            stock.restock(seeds, effort::isSpent);
            pausing = false;
            Endgames endgames = stock.endgames;
            Proofs proofs = stock.proofs;
            boolean known = seeds <= endgames.seeds || Proofs.answers(proofs.find(key(moving, waiting)), target);
            (known ? new Crew(1) : stock.crew).each(thread -> {
                Prover prover = new Prover(endgames, proofs, stock.order, crowd, nodes -> mustStop(endgames, nodes));
                int bound = prover.prove(moving, waiting, target);
                if (bound != Prover.STOPPED) {
                    answer = bound;
                }
                count(prover.untoldNodes());
            });
        }
        return answer;
    }

    /** Which of the legal moves last proved a lower bound, counting from 1; or 0. */
    int remembered(long moving, long waiting) {
        return Proofs.move(stock.proofs.find(key(moving, waiting)));
    }

    private long key(long moving, long waiting) {
        return Proofs.key(rows.number(moving, waiting));
    }

    private boolean mustStop(Endgames using, long nodes) {
        count(nodes);
        return pausing || answer != Prover.STOPPED || stock.endgames != using || effort.isSpent();
    }

    private void count(long nodes) {
        effort.count(nodes);
        if (stock.isOutgrownAfter(nodes)) {
            pausing = true;
        }
    }
}
