package dev.mancala.engine.tournament;

/** Move ordering: the hash move, then captures, then the history heuristic, which favours moves that have caused cutoffs. */
final class MovePicker {
    private static final int MOST_MOVES = 16;
    private static final int COUNTS = 32;
    private static final int MOST_HISTORY = 1 << 14;
    private static final int HASH_MOVE = 1 << 26;

    private final FastBoard board;

    // By player, move and the seeds that it lifts.
    private final int[] history = new int[2 * MOST_MOVES * COUNTS];

    // For each ply: its moves, best first, each with its promise in the high bits.
    private final int[] sorted = new int[FastBoard.LONGEST_LINE * MOST_MOVES];

    MovePicker(FastBoard board) {
        this.board = board;
    }

    /** Sorts these moves, and counts them. */
    int sort(int moves, int hashMove) {
        int first = board.ply * MOST_MOVES;
        int count = 0;
        for (int rest = moves; rest != 0; rest &= rest - 1) {
            int move = Integer.numberOfTrailingZeros(rest);
            int promise = move == hashMove ? HASH_MOVE : board.gain(move) * MOST_HISTORY + history[place(move)];
            int ranked = promise * MOST_MOVES + move;
            int at = first + count++;
            for (; at > first && sorted[at - 1] < ranked; at--) {
                sorted[at] = sorted[at - 1];
            }
            sorted[at] = ranked;
        }
        return count;
    }

    int move(int nth) {
        return sorted[board.ply * MOST_MOVES + nth] & (MOST_MOVES - 1);
    }

    /** Notes that this move was good enough, where those before it were not. */
    void updateHistory(int nth, int depth) {
        int bonus = Math.min(MOST_HISTORY / 8, 8 * depth * depth);
        for (int i = 0; i <= nth; i++) {
            int place = place(move(i));
            history[place] += (i == nth ? bonus : -bonus) - history[place] * bonus / MOST_HISTORY;
        }
    }

    private int place(int move) {
        int seeds = Math.min(COUNTS - 1, board.seeds(board.pits - 1 - move));
        return ((board.ply & 1) * MOST_MOVES + move) * COUNTS + seeds;
    }
}
