package dev.mancala.engine.tournament;

import dev.mancala.engine.platform.Workers;

/**
 * Marks the values of a layer that hold however a cycle is scored. A mark rests only on marks made before it, so the play
 * that it promises never comes back to a position.
 */
final class Certainty {
    private final Layer layer;
    private final OwareTablebase table;
    private final byte[] entries;
    private final Backlog backlog = new Backlog();
    private final Layer.Visitor examine = this::examine;

    private Certainty(Layer layer, OwareTablebase table) {
        this.layer = layer;
        this.table = table;
        entries = table.layers().get(layer.seeds()).array();
    }

    static void mark(Layer layer, OwareTablebase table) {
        Certainty work = new Certainty(layer, table);
        Layer.Visitor tellParents = (moving, waiting, place) -> layer.visitParents(moving, waiting, work.examine);
        layer.visitAll(Workers.ONE, (moving, waiting, place) -> {
            work.examine(moving, waiting, place);
            work.backlog.drain(tellParents);
        });
    }

    private void examine(long moving, long waiting, int place) {
        int entry = entries[place];
        int marks = OwareTablebase.isExact(entry) ? 0 : marks(moving, waiting, OwareTablebase.value(entry));
        if ((marks & ~entry) != 0) {
            entries[place] = (byte) (entry | marks);
            backlog.add(moving, waiting);
        }
    }

    private int marks(long moving, long waiting, int value) {
        int moves = layer.kernel().moves(moving, waiting);
        int least = moves == 0 ? value : -layer.seeds();
        int most = least;
        for (; moves != 0; moves &= moves - 1) {
            int move = Integer.numberOfTrailingZeros(moves);
            int seeds = OwareKernel.seeds(moving, move);
            long sown = waiting + OwareKernel.toOther(move, seeds);
            long taken = layer.kernel().taken(move, seeds, sown);
            int gain = OwareKernel.sum(taken);
            int left = layer.seeds() - gain;
            int reply = table.entry(sown - taken, moving + OwareKernel.toOwn(move, seeds));
            least = Math.max(least, gain - ((reply & OwareTablebase.HELD) == 0 ? left : OwareTablebase.value(reply)));
            most = Math.max(most, gain - ((reply & OwareTablebase.FORCED) == 0 ? -left : OwareTablebase.value(reply)));
        }
        return (least >= value ? OwareTablebase.FORCED : 0) | (most <= value ? OwareTablebase.HELD : 0);
    }
}
