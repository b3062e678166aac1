package dev.mancala.engine.kalah;

import dev.mancala.engine.packed.Rows;
import java.util.Arrays;
import java.util.function.LongPredicate;

/**
 * One thread's search to the end of the game. It asks only whether a value is at least a target, and answers with a
 * bound: a lower one if that is at least the target, and otherwise an upper one.
 *
 * <p>Most of its time goes in waiting for memory. So a node makes all its children first and reads their entries
 * together, and any child already known to reach the target answers before a deeper search begins.
 *
 * <p>Threads all search the same question and share the proofs. Once one move has failed, the others probably all need
 * searching, and a thread puts off any that another is inside (ABDADA).
 */
final class Prover {
    /** No bound: the search was stopped. */
    static final int STOPPED = Integer.MIN_VALUE;

    private static final int NODES_BETWEEN_CHECKS = 512;
    private static final int NONE = Integer.MAX_VALUE;
    private static final int REMEMBERED = 1 << 24;

    // Nearer the endgames than this, a search is too short to be worth sharing.
    private static final int SHARED_SEEDS = 4;

    private final Kernel kernel;
    private final Rows rows;
    private final Endgames endgames;
    private final Proofs proofs;
    private final MoveOrder order;
    private final Crowd crowd;
    private final LongPredicate stop;

    private Node[] line = new Node[0];
    private long nodes;
    private long told;

    // Searches from this ply down are given up.
    private int abandoned = NONE;

    // Another thread's answer for that ply.
    private int borrowed;

    @SuppressWarnings("UnusedVariable") // Written so that the reads that fill the cache are not optimised away.
    private long touched;

    /** @param stop told of each few hundred nodes searched, and says whether to give up */
    Prover(Endgames endgames, Proofs proofs, MoveOrder order, Crowd crowd, LongPredicate stop) {
        this.kernel = endgames.kernel;
        this.rows = kernel.rows;
        this.endgames = endgames;
        this.proofs = proofs;
        this.order = order;
        this.crowd = crowd;
        this.stop = stop;
        lengthenLine();
    }

    long nodes() {
        return nodes;
    }

    /** The nodes that {@code stop} has not heard of. */
    long untoldNodes() {
        return nodes - told;
    }

    /** A bound on the value of a settled position, or {@link #STOPPED}. */
    int prove(long moving, long waiting, int target) {
        int seeds = rows.sum(moving) + rows.sum(waiting);
        if (seeds <= endgames.seeds) {
            return endgames.value(moving, waiting);
        }
        if (target > seeds || target <= -seeds) {
            return target > seeds ? seeds : -seeds;
        }
        abandoned = NONE;
        line[1].ask(moving, waiting, Proofs.key(rows.number(moving, waiting)), target);

        int bound = search(1);
        return abandoned == NONE ? bound : STOPPED;
    }

    private int search(int ply) {
        Node node = line[ply];
        long entry = proofs.find(node.key);
        if (Proofs.answers(entry, node.target)) {
            return Proofs.answer(entry, node.target);
        }
        long before = nodes++;
        if (nodes - told >= NODES_BETWEEN_CHECKS) {
            check(ply);
        }
        if (!expand(node)) {
            return node.best;
        }
        int proving = consult(node);
        if (proving == 0 && node.open != 0) {
            rank(node, Proofs.move(entry) - 1);
            proving = searchChildren(node, ply);
            if (abandoned <= ply) {
                abandoned = abandoned == ply ? NONE : abandoned;
                return borrowed;
            }
        }
        proofs.store(
                node.key,
                proving > 0 ? node.best : Node.LOWEST,
                proving > 0 ? Node.HIGHEST : node.best,
                proving,
                nodes - before);
        return node.best;
    }

    /** Makes the children; or returns false if one banks enough whatever follows. */
    private boolean expand(Node node) {
        int count = 0;
        for (long pits = rows.occupied(node.moving); pits != 0; pits &= pits - 1) {
            Child child = node.children[count];
            Step step = child.step;
            child.shift = Long.numberOfTrailingZeros(pits);
            if (kernel.play(node.moving, node.waiting, child.shift, step)) {
                int moving = rows.sum(step.moving);
                int waiting = rows.sum(step.waiting);
                child.seeds = moving + waiting;
                if (step.gain - child.seeds >= node.target) {
                    node.best = step.gain - child.seeds;
                    return false;
                }
                long place = (long) rows.rank(step.waiting) * rows.count(moving) + rows.rank(step.moving);
                child.block = Endgames.block(waiting, moving);
                child.place = (int) place;
                child.key = Proofs.key(rows.firstNumber(waiting, moving) + place);
                count++;
            }
        }
        node.count = count;
        return true;
    }

    /** Looks the children up. Returns which reaches the target, counting from 1; or 0. */
    private int consult(Node node) {
        long read = 0;
        for (int i = 0; i < node.count; i++) {
            Child child = node.children[i];
            read += child.seeds <= endgames.seeds ? endgames.at(child.block, child.place) : proofs.touch(child.key);
        }
        touched = read;

        node.best = Node.LOWEST;
        node.open = 0;
        for (int i = 0; i < node.count; i++) {
            Child child = node.children[i];
            Step step = child.step;
            int least;
            int most;
            if (child.seeds <= endgames.seeds) {
                least = step.gain + step.sign * endgames.at(child.block, child.place);
                most = least;
            } else {
                long entry = proofs.find(child.key);
                int one = step.sign * Math.max(-child.seeds, Proofs.atLeast(entry));
                int other = step.sign * Math.min(child.seeds, Proofs.atMost(entry));
                least = step.gain + Math.min(one, other);
                most = step.gain + Math.max(one, other);
            }
            if (least >= node.target) {
                node.best = least;
                return i + 1;
            }
            if (most >= node.target) {
                node.open |= 1 << i;
            } else {
                node.best = Math.max(node.best, most);
            }
        }
        return 0;
    }

    private void rank(Node node, int remembered) {
        boolean alone = Integer.bitCount(node.open) == 1;
        for (int rest = node.open; rest != 0; rest &= rest - 1) {
            int i = Integer.numberOfTrailingZeros(rest);
            node.rank(i, alone || i == remembered ? REMEMBERED : order.promise(node, node.children[i], endgames.seeds));
        }
    }

    /** Returns which child reaches the target, counting from 1; or 0. */
    private int searchChildren(Node node, int ply) {
        if (ply + 1 == line.length) {
            lengthenLine();
        }
        int untried = node.open;
        int putOff = 0;
        while ((untried | putOff) != 0) {
            boolean mayPutOff = untried != node.open && untried != 0;
            int i = node.first(untried != 0 ? untried : putOff);
            untried &= ~(1 << i);
            putOff &= ~(1 << i);
            Child child = node.children[i];
            boolean shared = child.seeds >= endgames.seeds + SHARED_SEEDS;
            if (shared && !crowd.enter(child.key) && mayPutOff) {
                putOff |= 1 << i;
                continue;
            }
            Step step = child.step;
            line[ply + 1].ask(step.moving, step.waiting, child.key, step.target(node.target));

            int bound = step.gain + step.sign * search(ply + 1);
            if (shared) {
                crowd.leave(child.key);
            }
            node.best = Math.max(node.best, bound);
            if (bound >= node.target || abandoned <= ply) {
                return i + 1;
            }
        }
        return 0;
    }

    /** Gives up whatever another thread has answered meanwhile; or all, if told to. */
    private void check(int ply) {
        if (stop.test(untoldNodes())) {
            abandoned = 0;
        }
        told = nodes;
        for (int above = 1; above < Math.min(ply, abandoned); above++) {
            long entry = proofs.find(line[above].key);
            if (Proofs.answers(entry, line[above].target)) {
                abandoned = above;
                borrowed = Proofs.answer(entry, line[above].target);
            }
        }
    }

    private void lengthenLine() {
        int known = line.length;
        line = Arrays.copyOf(line, known + 8);
        for (int ply = known; ply < line.length; ply++) {
            line[ply] = new Node(rows.pits);
        }
    }
}
