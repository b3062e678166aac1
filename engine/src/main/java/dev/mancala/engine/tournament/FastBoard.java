package dev.mancala.engine.tournament;

import dev.mancala.rules.Game;
import dev.mancala.rules.Position;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A game for two who take strict turns, which a search walks up and down. Everything is seen by the player to move. A
 * move is named by how many pits follow it in its row, and a set of moves is a bit for each.
 */
abstract class FastBoard {
    /** How many moves may be played on one board. */
    static final int LONGEST_LINE = 512;

    static final int NEVER = Integer.MAX_VALUE;

    // The general evaluation's terms.
    private static final int HAVING_THE_MOVE = 50;
    private static final int PROSPECT = 15;

    final int pits;

    /** For training: the game goes on past a majority, so that a value does not depend on the stores. */
    boolean playsOn;

    /** The moves played on this board. */
    int ply;

    private final @Nullable Network network;
    private final int[] features;
    private final long[] scratch = new long[Network.WORDS];

    FastBoard(int pits, @Nullable Network network) {
        this.pits = pits;
        this.network = network;
        features = new int[pits];
    }

    /** None if the game is over. */
    abstract int moves();

    /** The seeds that the move captures. */
    abstract int gain(int move);

    abstract void play(int move);

    abstract void undo();

    /** In a pit, counted in sowing order from the mover's first. */
    abstract int seeds(int pit);

    abstract int lead();

    abstract int inPlay();

    /** The final lead, in a game that is over. */
    abstract int margin();

    /** A hash of the position, without its past. */
    abstract long key();

    /** For each two neighbouring pits, the row of the {@link Network} that stands for what they hold. */
    abstract void fillFeatures(int[] features);

    /** In hundredths of a seed: how far one move usually changes a guess. */
    abstract int futilityMargin();

    /** If the game has just ended for going nowhere, the earliest ply that this rests on; or {@link #NEVER}. */
    abstract int repeats();

    /** Whether a table has the last word, so that there is no need to search on. */
    boolean stopsAtTablebase() {
        return false;
    }

    /** Whether that word is proven. */
    boolean isCertain() {
        return false;
    }

    final boolean hasMajority() {
        return Math.abs(lead()) > inPlay() && !playsOn;
    }

    /** The final lead to be expected, in hundredths of a seed. */
    int evaluate() {
        if (network == null) {
            return Scores.SEED * lead() + prospects();
        }
        fillFeatures(features);
        int most = Scores.SEED * inPlay();
        return Scores.SEED * lead() + Math.max(-most, Math.min(most, network.value(features, scratch)));
    }

    /** What the general search adds to the lead. Training starts from it, and is measured against it. */
    int prospects() {
        int prospects = HAVING_THE_MOVE;
        for (int pit = 0; pit < 2 * pits; pit++) {
            prospects += (pit < pits ? PROSPECT : -PROSPECT) * (seeds(pit) + Integer.signum(seeds(pit)));
        }
        return prospects;
    }

    /** The positions that could still recur, ending with the present one. */
    static Deque<Position> sinceTheLastCapture(Game game) {
        Deque<Position> positions = new ArrayDeque<>();
        List<Integer> stores = game.position().stores();
        for (Game at = game; at.position().stores().equals(stores); at = at.at(at.ply() - 1)) {
            positions.addFirst(at.position());
            if (at.ply() == 0) {
                break;
            }
        }
        return positions;
    }

    /** A kind for each count up to the most: itself while small, and then the same for those a whole lap apart. */
    static byte[] countBuckets(int most, int kinds, int lap) {
        byte[] table = new byte[most + 1];
        for (int seeds = 0; seeds <= most; seeds++) {
            table[seeds] = seeds < kinds ? (byte) seeds : table[seeds - lap];
        }
        return table;
    }

    static long mix(long one, long other) {
        long bits = (one ^ one >>> 29) * 0xBF58476D1CE4E5B9L + other;
        return (bits ^ bits >>> 32) * 0x94D049BB133111EBL;
    }
}
