package dev.mancala.engine.kalah;

import dev.mancala.engine.exact.Effort;
import dev.mancala.engine.exact.Unproven;
import dev.mancala.engine.packed.PackedRows;
import dev.mancala.engine.platform.Workers;

/** Puts one question to a prover on each worker, and starts them again whenever their tables have been replaced. */
final class ParallelProver {
    private final SolverTables tables;
    private final Effort effort;
    private final PackedRows rows;
    private final AbdadaTable busy = new AbdadaTable();

    private volatile int answer;
    private volatile boolean pausing;

    ParallelProver(SolverTables tables, Effort effort) {
        this.tables = tables;
        this.effort = effort;
        rows = tables.kernel.rows;
    }

    /** See {@link Prover#prove}. */
    int bound(long moving, long waiting, int target) {
        int seeds = rows.sum(moving) + rows.sum(waiting);
        answer = Prover.STOPPED;
        while (answer == Prover.STOPPED) {
            if (effort.isSpent()) {
                throw new Unproven(false);
            }
            tables.grow(seeds, effort::isSpent);
            pausing = false;
            KalahTablebase tablebase = tables.tablebase;
            BoundsTable bounds = tables.bounds;
            boolean known = seeds <= tablebase.seeds || BoundsTable.answers(bounds.find(key(moving, waiting)), target);
            (known ? Workers.ONE : tables.workers).each(thread -> {
                Prover prover = new Prover(tablebase, bounds, tables.order, busy, nodes -> mustStop(tablebase, nodes));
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
        return BoundsTable.move(tables.bounds.find(key(moving, waiting)));
    }

    private long key(long moving, long waiting) {
        return BoundsTable.key(rows.number(moving, waiting));
    }

    private boolean mustStop(KalahTablebase using, long nodes) {
        count(nodes);
        return pausing || answer != Prover.STOPPED || tables.tablebase != using || effort.isSpent();
    }

    private void count(long nodes) {
        effort.count(nodes);
        if (tables.isOutgrownAfter(nodes)) {
            pausing = true;
        }
    }
}
