package dev.mancala.engine.tournament;

import dev.mancala.rules.Game;
import dev.mancala.rules.Position;
import dev.mancala.rules.Stall;
import java.util.Arrays;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Toguz Kumalak, with every position since the last capture, so that a stalled game ends as the rules say. */
final class ToguzBoard extends FastBoard {
    private static final int PITS = 9;
    private static final int ROUND = 2 * PITS;

    // A position is its pits, then these. A tuzdyk is given by its place in the row that it lies in.
    private static final int LEAD = ROUND;
    private static final int IN_PLAY = LEAD + 1;
    private static final int OWN_TUZDYK = IN_PLAY + 1;
    private static final int OTHER_TUZDYK = OWN_TUZDYK + 1;
    private static final int QUIET_MOVES = OTHER_TUZDYK + 1;
    private static final int SIZE = QUIET_MOVES + 1;
    private static final int NONE = -ROUND;

    private static final int TUZDYK_KIND = Network.KINDS - 1;
    private static final byte[] KINDS = countBuckets(Scores.WIDEST_MARGIN, TUZDYK_KIND, ROUND);

    private final int[] cells;
    private int at;

    ToguzBoard(Game game, @Nullable Network network) {
        super(PITS, network);
        Deque<Position> positions = sinceTheLastCapture(game);
        cells = new int[(positions.size() + LONGEST_LINE) * SIZE];
        at = -SIZE;
        positions.forEach(this::enter);
    }

    private void enter(Position position) {
        at += SIZE;
        cells[at + QUIET_MOVES] = at / SIZE;
        int seat = position.turn();
        cells[at + LEAD] = position.stores().get(seat) - position.stores().get(1 - seat);
        cells[at + OWN_TUZDYK] = NONE;
        cells[at + OTHER_TUZDYK] = NONE;
        for (int pit = 0; pit < ROUND; pit++) {
            int hole = (pit + seat * PITS) % ROUND;
            cells[at + pit] = position.seeds(hole);
            cells[at + IN_PLAY] += cells[at + pit];
            if (position.role(hole).isPresent()) {
                cells[at + (pit < PITS ? OTHER_TUZDYK : OWN_TUZDYK)] = pit % PITS;
            }
        }
    }

    @Override
    int moves() {
        int moves = 0;
        for (int pit = 0; pit < PITS; pit++) {
            moves = moves << 1 | -cells[at + pit] >>> 31;
        }
        return hasMajority() || repeats() != NEVER ? 0 : moves;
    }

    @Override
    int repeats() {
        int quiet = cells[at + QUIET_MOVES];
        int occurrences = 1;
        for (int back = 2; back <= quiet; back += 2) {
            int earlier = at - back * SIZE;
            if (Arrays.equals(cells, at, at + ROUND, cells, earlier, earlier + ROUND)
                    && ++occurrences == Stall.CONVENTION.occurrences()) {
                return ply - back;
            }
        }
        return quiet >= Stall.CONVENTION.quietMoves() ? ply - quiet : NEVER;
    }

    @Override
    int gain(int move) {
        int origin = PITS - 1 - move;
        int reach = Math.max(1, seeds(origin) - 1);
        int place = (origin + reach) % ROUND - PITS;
        if (place < 0 || place == cells[at + OWN_TUZDYK]) {
            return 0;
        }
        int held = seeds(PITS + place) + reach / ROUND + 1;
        return held % 2 == 0 || (held == 3 && mayClaim(place)) ? held : 0;
    }

    private boolean mayClaim(int place) {
        return cells[at + OWN_TUZDYK] == NONE && place != PITS - 1 && place != cells[at + OTHER_TUZDYK];
    }

    /** Writes the next position with the rows exchanged, and sows there. */
    @Override
    void play(int move) {
        int captured = gain(move);
        int next = at + SIZE;
        int seeds = seeds(PITS - 1 - move);
        for (int pit = 0; pit < PITS; pit++) {
            cells[next + pit] = cells[at + PITS + pit];
            cells[next + PITS + pit] = cells[at + pit];
        }
        int last = ROUND - 1 - move;
        int kept = seeds > 1 ? 1 : 0;
        cells[next + last] = kept;
        for (int left = seeds - kept; left > 0; left--) {
            last = last == ROUND - 1 ? 0 : last + 1;
            cells[next + last]++;
        }
        cells[next + last] -= captured;
        int own = captured == 3 ? last : cells[at + OWN_TUZDYK];
        int other = cells[at + OTHER_TUZDYK];
        int won = captured + (own == NONE ? 0 : empty(next + own));
        int lost = other == NONE ? 0 : empty(next + PITS + other);
        cells[next + LEAD] = lost - won - lead();
        cells[next + IN_PLAY] = inPlay() - won - lost;
        cells[next + OWN_TUZDYK] = other;
        cells[next + OTHER_TUZDYK] = own;
        cells[next + QUIET_MOVES] = won + lost > 0 ? 0 : cells[at + QUIET_MOVES] + 1;
        at = next;
        ply++;
    }

    private int empty(int cell) {
        int seeds = cells[cell];
        cells[cell] = 0;
        return seeds;
    }

    @Override
    void undo() {
        at -= SIZE;
        ply--;
    }

    @Override
    int seeds(int pit) {
        return cells[at + pit];
    }

    @Override
    int lead() {
        return cells[at + LEAD];
    }

    @Override
    int inPlay() {
        return cells[at + IN_PLAY];
    }

    @Override
    int margin() {
        return hasMajority()
                ? lead()
                : lead() + 2 * Arrays.stream(cells, at, at + PITS).sum() - inPlay();
    }

    @Override
    long key() {
        long key = 0;
        for (int cell = at; cell < at + QUIET_MOVES; cell++) {
            key = key * 0x9E3779B97F4A7C15L + cells[cell];
        }
        return mix(key, 0);
    }

    @Override
    void fillFeatures(int[] features) {
        for (int pair = 0; pair < PITS; pair++) {
            features[pair] = Network.feature(pair, kind(2 * pair), kind(2 * pair + 1));
        }
    }

    private int kind(int pit) {
        return pit == cells[at + OTHER_TUZDYK] || pit == PITS + cells[at + OWN_TUZDYK]
                ? TUZDYK_KIND
                : KINDS[seeds(pit)];
    }

    @Override
    int futilityMargin() {
        return 2 * Scores.SEED;
    }

    @Override
    int prospects() {
        int tuzdyks = Boolean.compare(cells[at + OWN_TUZDYK] != NONE, cells[at + OTHER_TUZDYK] != NONE);
        return super.prospects() + tuzdyks * Scores.SEED / 10 * inPlay();
    }
}
