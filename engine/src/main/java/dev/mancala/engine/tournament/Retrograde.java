package dev.mancala.engine.tournament;

import dev.mancala.engine.platform.Workers;

/**
 * Retrograde analysis: works out the values of one layer of {@link OwareTablebase}, given all those below it.
 *
 * <p>Values are settled from the largest down. While the threshold stands at some value, no open position is worth more than
 * that to either player; so one that is known to reach the threshold is settled, as is one whose moves all lead to settled
 * positions. Each updates its parents. What is still open at the end can be kept in a cycle, and is worth nothing.
 */
final class Retrograde {
    // A position's state: its best value so far, in the low byte as in the table; its moves to open positions; a flag.
    private static final int BEST = 0xFF;
    private static final int OPEN_MOVE = 1 << 8;
    private static final int SETTLED = 1 << 12;

    private final Layer layer;
    private final OwareTablebase below;
    private final short[] states;
    private final Backlog backlog = new Backlog();
    private final Layer.Visitor updateParent = this::updateParent;
    private final Layer.Visitor updateParents = this::updateParents;

    private int threshold;

    // What the move to the position just settled is worth, as the table keeps it.
    private int parentValue;

    private Retrograde(Layer layer, OwareTablebase below) {
        this.layer = layer;
        this.below = below;
        states = new short[OwareTablebase.size(layer.seeds())];
    }

    static byte[] values(Layer layer, OwareTablebase below, Workers workers) {
        Retrograde work = new Retrograde(layer, below);
        layer.visitAll(workers, work::begin);
        for (work.threshold = layer.seeds(); work.threshold > 0; work.threshold--) {
            layer.visitAll(Workers.ONE, work::settleFrom);
        }
        byte[] values = new byte[work.states.length];
        for (int place = 0; place < values.length; place++) {
            values[place] = (byte) (work.states[place] >= SETTLED ? work.states[place] : OwareTablebase.ZERO);
        }
        return values;
    }

    private void begin(long moving, long waiting, int place) {
        OwareKernel kernel = layer.kernel();
        int moves = kernel.moves(moving, waiting);
        int best = moves == 0 ? kernel.leftovers(moving, waiting) : -layer.seeds();
        int open = 0;
        for (; moves != 0; moves &= moves - 1) {
            int move = Integer.numberOfTrailingZeros(moves);
            int seeds = OwareKernel.seeds(moving, move);
            long sown = waiting + OwareKernel.toOther(move, seeds);
            long taken = kernel.taken(move, seeds, sown);
            if (taken == 0) {
                open += OPEN_MOVE;
            } else {
                int reply = below.entry(sown - taken, moving + OwareKernel.toOwn(move, seeds));
                best = Math.max(best, OwareKernel.sum(taken) - OwareTablebase.value(reply));
            }
        }
        states[place] = (short) (open + OwareTablebase.ZERO + best);
    }

    private void settleFrom(long moving, long waiting, int place) {
        if (settles(place)) {
            backlog.add(moving, waiting);
            backlog.drain(updateParents);
        }
    }

    private boolean settles(int place) {
        int state = states[place];
        boolean due = state < SETTLED && (state < OPEN_MOVE || (state & BEST) >= OwareTablebase.ZERO + threshold);
        if (due) {
            states[place] = (short) (state + SETTLED);
        }
        return due;
    }

    private void updateParents(long moving, long waiting, int place) {
        parentValue = 2 * OwareTablebase.ZERO - (states[place] & BEST);
        layer.visitParents(moving, waiting, updateParent);
    }

    private void updateParent(long moving, long waiting, int place) {
        int state = states[place];
        if (state < SETTLED) {
            states[place] = (short) ((state & ~BEST) - OPEN_MOVE + Math.max(state & BEST, parentValue));
            if (settles(place)) {
                backlog.add(moving, waiting);
            }
        }
    }
}
