package dev.mancala.engine.tournament;

import static dev.mancala.engine.tournament.OwareKernel.PITS;
import static dev.mancala.engine.tournament.OwareKernel.ROWS;

import dev.mancala.engine.platform.Workers;

/** All the positions with so many seeds in play, and the quiet moves between them. */
record Layer(OwareKernel kernel, int seeds) {
    interface Visitor {
        void visit(long moving, long waiting, int place);
    }

    void visitAll(Workers workers, Visitor visitor) {
        workers.share(seeds + 1, (thread, waitingSum) -> {
            long[] movers = ROWS.all(seeds - waitingSum);
            for (long waiting : ROWS.all(waitingSum)) {
                int place = OwareTablebase.place(movers[0], waiting);
                for (long moving : movers) {
                    visitor.visit(moving, waiting, place++);
                }
            }
        });
    }

    /** Each position from which a legal move leads to this one and captures nothing. */
    void visitParents(long moving, long waiting, Visitor visitor) {

        for (int move = 0; move < PITS; move++) {
            if (OwareKernel.seeds(waiting, move) == 0) {
                unsow(moving, waiting, move, visitor);
            }
        }
    }

    /** Gathers one more seed back into the pit each time, until it comes to a pit that has none to give. */
    private void unsow(long moving, long waiting, int move, Visitor visitor) {
        for (int lifted = 1; lifted <= seeds; lifted++) {
            long own = waiting - OwareKernel.toOwn(move, lifted);
            long other = moving - OwareKernel.toOther(move, lifted);
            if (OwareKernel.isOverdrawn(own | other)) {
                return;
            }
            if (kernel.taken(move, lifted, moving) == 0 && (kernel.moves(own, other) >> move & 1) != 0) {
                visitor.visit(own, other, OwareTablebase.place(own, other));
            }
        }
    }
}
