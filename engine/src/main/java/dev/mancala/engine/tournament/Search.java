package dev.mancala.engine.tournament;

import java.util.Arrays;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;

/**
 * One thread's principal variation search, from wherever its board stands.
 *
 * <p>Repetition is found exactly, on the game's past and the line together. A value that rests on a position above the
 * node holds only on this path, so only its move is remembered.
 */
final class Search {
    static final int DEEPEST = 200;

    private static final int NODES_BETWEEN_CHECKS = 256;

    // Reading memory costs more than searching so little.
    private static final int LEAST_DEPTH_REMEMBERED = 2;
    private static final int MOST_DEPTH_PRUNED = 6;

    // A table proves a win without saying how soon it comes.
    private static final int FAR_OFF = FastBoard.LONGEST_LINE;

    // By depth and by how many moves have been tried.
    private static final int[][] REDUCTIONS = IntStream.rangeClosed(0, DEEPEST)
            .mapToObj(depth -> IntStream.range(0, 16)
                    .map(tried ->
                            depth < 3 || tried == 0 ? 0 : (int) (0.5 + 0.6 * Math.log(depth) * Math.log(tried + 1)))
                    .toArray())
            .toArray(int[][]::new);

    private final FastBoard board;
    private final Memory memory;
    private final Ordering ordering;
    private final boolean playsToWin;
    private final LongPredicate enough;

    // For each ply: the best line found from it, and its length.
    private final int[][] lines = new int[DEEPEST + 2][DEEPEST + 2];
    private final int[] lengths = new int[DEEPEST + 2];

    private int root;
    private int rootMoves;
    private int lineValue;
    private long nodes;
    private boolean stoppable;
    private boolean stopped;

    // The earliest ply whose repetition the latest value rests on.
    private int restsOn;

    /**
     * @param playsToWin whether any sure win is better than the largest unsure lead
     * @param enough given its nodes so far, says whether to stop
     */
    Search(FastBoard board, Memory memory, boolean playsToWin, LongPredicate enough) {
        this.board = board;
        this.memory = memory;
        this.playsToWin = playsToWin;
        this.enough = enough;
        ordering = new Ordering(board);
    }

    long nodes() {
        return nodes;
    }

    /** Whether it was told to stop, which makes the latest value meaningless. */
    boolean stopped() {
        return stopped;
    }

    /** The best line of the latest search: empty if no move was found to beat alpha. */
    int[] line() {
        return Arrays.copyOf(lines[0], lengths[0]);
    }

    /** The value of that line, or the least that it is worth. */
    int lineValue() {
        return lineValue;
    }

    /**
     * The value of the best of these moves, or a bound on it. One move ahead is always searched to the end.
     *
     * @param favourite the move to try first; or -1 for the remembered one
     */
    int value(int moves, int favourite, int depth, int alpha, int beta) {
        root = board.ply;
        rootMoves = moves;
        stoppable = depth > 1;
        stopped |= stoppable && enough.test(nodes);
        lengths[0] = 0;
        return expand(moves, favourite < 0 ? Memory.move(memory.find(board.key())) : favourite, depth, alpha, beta);
    }

    private int search(int depth, int alpha, int beta) {
        int ply = board.ply - root;
        lengths[ply] = 0;
        restsOn = FastBoard.NEVER;
        if (++nodes % NODES_BETWEEN_CHECKS == 0 && stoppable && enough.test(nodes)) {
            stopped = true;
        }
        int moves = board.moves();
        if (moves == 0) {
            restsOn = board.repeats();
            return result(board.margin(), ply);
        }
        if (board.isLookedUp()) {
            return board.isCertain() ? result(board.guess() / Scores.SEED, ply + FAR_OFF) : board.guess();
        }
        if (ply == DEEPEST) {
            return board.guess();
        }
        if (depth <= 0) {
            return quiesce(moves, alpha, beta);
        }
        boolean scouting = beta - alpha == 1;
        // So far ahead that no reply within this depth is likely to matter.
        if (scouting && depth <= MOST_DEPTH_PRUNED && !Scores.isDecisive(beta)) {
            int least = board.guess() - depth * board.swing();
            if (least >= beta) {
                return least;
            }
        }
        long entry = depth < LEAST_DEPTH_REMEMBERED ? Memory.NOTHING : memory.find(board.key());
        if (scouting && Memory.depth(entry) >= depth) {
            int known = Scores.after(Memory.value(entry), -ply);
            if (Memory.has(entry, known >= beta ? Memory.AT_LEAST : Memory.AT_MOST)) {
                return known;
            }
        }
        return expand(moves, Memory.move(entry), depth, alpha, beta);
    }

    private int expand(int moves, int favourite, int depth, int alpha, int beta) {
        int ply = board.ply - root;
        int count = ordering.sort(moves, favourite);
        // A forced move costs no depth.
        int deeper = count == 1 && ply > 0 ? depth : depth - 1;
        int best = -Scores.INFINITE;
        int bestMove = favourite;
        int earliest = FastBoard.NEVER;
        for (int tried = 0; tried < count && best < beta; tried++) {
            int move = ordering.move(tried);
            int floor = Math.max(alpha, best);
            int reduction = board.gain(move) > 0 ? 0 : REDUCTIONS[depth][tried] - (beta - alpha > 1 ? 1 : 0);
            board.play(move);
            int value = tried == 0
                    ? -search(deeper, -beta, -floor)
                    : scout(deeper, Math.min(reduction, deeper - 1), floor, beta);
            board.undo();
            if (stopped) {
                return 0;
            }
            earliest = value >= beta ? restsOn : Math.min(earliest, restsOn);
            best = Math.max(best, value);
            if (value > floor) {
                bestMove = move;
                if (beta - alpha > 1 || ply == 0) {
                    extendLine(ply, move, value);
                }
            }
            if (value >= beta) {
                ordering.refutedBy(tried, depth);
            }
        }
        restsOn = earliest;
        if (depth >= LEAST_DEPTH_REMEMBERED) {
            boolean holdsAnywhere = earliest >= board.ply && (ply > 0 || rootMoves == board.moves());
            int bound = (best > alpha ? Memory.AT_LEAST : 0) | (best < beta ? Memory.AT_MOST : 0);
            memory.store(board.key(), Scores.after(best, ply), holdsAnywhere ? bound : 0, depth, bestMove);
        }
        return best;
    }

    /** Asks first only whether the move just played beats alpha, and less deeply, since most do not. */
    private int scout(int depth, int reduction, int alpha, int beta) {
        int value = reduction > 0 ? -search(depth - reduction, -alpha - 1, -alpha) : alpha + 1;
        if (value > alpha) {
            value = -search(depth, -alpha - 1, -alpha);
        }
        return value > alpha && value < beta ? -search(depth, -beta, -alpha) : value;
    }

    /** Past the horizon, the mover may settle for the guess or make a capture. */
    private int quiesce(int moves, int alpha, int beta) {
        int best = board.guess();
        for (int rest = moves; rest != 0 && best < beta; rest &= rest - 1) {
            int move = Integer.numberOfTrailingZeros(rest);
            if (board.gain(move) > 0) {
                board.play(move);
                best = Math.max(best, -search(0, -beta, -Math.max(alpha, best)));
                board.undo();
            }
        }
        return best;
    }

    private int result(int margin, int ply) {
        return playsToWin ? Scores.sure(margin, ply) : Scores.SEED * margin;
    }

    private void extendLine(int ply, int move, int value) {
        lineValue = ply == 0 ? value : lineValue;
        lines[ply][0] = move;
        System.arraycopy(lines[ply + 1], 0, lines[ply], 1, lengths[ply + 1]);
        lengths[ply] = lengths[ply + 1] + 1;
    }
}
