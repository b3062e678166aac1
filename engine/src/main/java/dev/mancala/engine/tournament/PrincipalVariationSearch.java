package dev.mancala.engine.tournament;

import java.util.Arrays;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;

/**
 * One thread's principal variation search, from wherever its board stands.
 *
 * <p>Repetition is found exactly, on the game's past and the line together. A value that rests on a position above the
 * node holds only on this path, so only its move is stored.
 */
final class PrincipalVariationSearch {
    static final int DEEPEST = 200;

    private static final int NODES_BETWEEN_CHECKS = 256;

    // A table lookup costs more than searching so little.
    private static final int LEAST_DEPTH_STORED = 2;
    private static final int FUTILITY_DEPTH = 6;

    // A table proves a win without saying how soon it comes.
    private static final int FAR_OFF = FastBoard.LONGEST_LINE;

    // By depth and by how many moves have been tried.
    private static final int[][] LATE_MOVE_REDUCTIONS = IntStream.rangeClosed(0, DEEPEST)
            .mapToObj(depth -> IntStream.range(0, 16)
                    .map(tried ->
                            depth < 3 || tried == 0 ? 0 : (int) (0.5 + 0.6 * Math.log(depth) * Math.log(tried + 1)))
                    .toArray())
            .toArray(int[][]::new);

    private final FastBoard board;
    private final TournamentTranspositions transpositions;
    private final MovePicker picker;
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
    private int earliestRepetitionPly;

    /**
     * @param playsToWin whether any sure win is better than the largest unsure lead
     * @param enough given its nodes so far, says whether to stop
     */
    PrincipalVariationSearch(
            FastBoard board, TournamentTranspositions transpositions, boolean playsToWin, LongPredicate enough) {
        this.board = board;
        this.transpositions = transpositions;
        this.playsToWin = playsToWin;
        this.enough = enough;
        picker = new MovePicker(board);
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
     * @param hashMove the move to try first; or -1 for the transposition table's
     */
    int searchRoot(int moves, int hashMove, int depth, int alpha, int beta) {
        root = board.ply;
        rootMoves = moves;
        stoppable = depth > 1;
        stopped |= stoppable && enough.test(nodes);
        lengths[0] = 0;
        return searchMoves(
                moves,
                hashMove < 0 ? TournamentTranspositions.move(transpositions.find(board.key())) : hashMove,
                depth,
                alpha,
                beta);
    }

    private int search(int depth, int alpha, int beta) {
        int ply = board.ply - root;
        lengths[ply] = 0;
        earliestRepetitionPly = FastBoard.NEVER;
        // Step 1. Check the limits.
        if (++nodes % NODES_BETWEEN_CHECKS == 0 && stoppable && enough.test(nodes)) {
            stopped = true;
        }
        // Step 2. The end of the game, by the rules or by repetition.
        int moves = board.moves();
        if (moves == 0) {
            earliestRepetitionPly = board.repeats();
            return result(board.margin(), ply);
        }
        // Step 3. Tablebase probe.
        if (board.stopsAtTablebase()) {
            return board.isCertain() ? result(board.evaluate() / Scores.SEED, ply + FAR_OFF) : board.evaluate();
        }
        if (ply == DEEPEST) {
            return board.evaluate();
        }
        // Step 4. Quiescence search at the horizon.
        if (depth <= 0) {
            return quiescence(moves, alpha, beta);
        }
        boolean isNullWindow = beta - alpha == 1;
        // Step 5. Reverse futility pruning: so far ahead that no reply within this depth is likely to matter.
        if (isNullWindow && depth <= FUTILITY_DEPTH && !Scores.isDecisive(beta)) {
            int least = board.evaluate() - depth * board.futilityMargin();
            if (least >= beta) {
                return least;
            }
        }
        // Step 6. Transposition table lookup, which cuts off only outside the principal variation.
        long entry = depth < LEAST_DEPTH_STORED ? TournamentTranspositions.NOTHING : transpositions.find(board.key());
        if (isNullWindow && TournamentTranspositions.depth(entry) >= depth) {
            int known = Scores.after(TournamentTranspositions.value(entry), -ply);
            if (TournamentTranspositions.has(
                    entry, known >= beta ? TournamentTranspositions.AT_LEAST : TournamentTranspositions.AT_MOST)) {
                return known;
            }
        }
        return searchMoves(moves, TournamentTranspositions.move(entry), depth, alpha, beta);
    }

    private int searchMoves(int moves, int hashMove, int depth, int alpha, int beta) {
        int ply = board.ply - root;
        // Step 7. Move ordering.
        int count = picker.sort(moves, hashMove);
        // Step 8. One-reply extension: a forced move costs no depth.
        int childDepth = count == 1 && ply > 0 ? depth : depth - 1;
        int best = -Scores.INFINITE;
        int bestMove = hashMove;
        int earliest = FastBoard.NEVER;
        for (int tried = 0; tried < count && best < beta; tried++) {
            int move = picker.move(tried);
            int floor = Math.max(alpha, best);
            // Step 9. Late move reductions, for quiet moves; less on the principal variation.
            int reduction = board.gain(move) > 0 ? 0 : LATE_MOVE_REDUCTIONS[depth][tried] - (beta - alpha > 1 ? 1 : 0);
            board.play(move);
            // Step 10. The first move gets the full window, and the others a null window first.
            int value = tried == 0
                    ? -search(childDepth, -beta, -floor)
                    : nullWindowFirst(childDepth, Math.min(reduction, childDepth - 1), floor, beta);
            board.undo();
            if (stopped) {
                return 0;
            }
            earliest = value >= beta ? earliestRepetitionPly : Math.min(earliest, earliestRepetitionPly);
            best = Math.max(best, value);
            if (value > floor) {
                bestMove = move;
                if (beta - alpha > 1 || ply == 0) {
                    extendLine(ply, move, value);
                }
            }
            // Step 11. Beta cutoff.
            if (value >= beta) {
                picker.updateHistory(tried, depth);
            }
        }
        earliestRepetitionPly = earliest;
        // Step 12. Store the result.
        if (depth >= LEAST_DEPTH_STORED) {
            boolean holdsAnywhere = earliest >= board.ply && (ply > 0 || rootMoves == board.moves());
            int bound = (best > alpha ? TournamentTranspositions.AT_LEAST : 0)
                    | (best < beta ? TournamentTranspositions.AT_MOST : 0);
            transpositions.store(board.key(), Scores.after(best, ply), holdsAnywhere ? bound : 0, depth, bestMove);
        }
        return best;
    }

    /** Asks first only whether the move just played beats alpha, and less deeply, since most do not. */
    private int nullWindowFirst(int depth, int reduction, int alpha, int beta) {
        int value = reduction > 0 ? -search(depth - reduction, -alpha - 1, -alpha) : alpha + 1;
        if (value > alpha) {
            value = -search(depth, -alpha - 1, -alpha);
        }
        return value > alpha && value < beta ? -search(depth, -beta, -alpha) : value;
    }

    /** Past the horizon, the mover may stand pat on the evaluation, or make a capture. */
    private int quiescence(int moves, int alpha, int beta) {
        int best = board.evaluate();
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
