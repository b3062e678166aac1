package dev.mancala.rules.games;

import dev.mancala.rules.Event;
import dev.mancala.rules.Mark;
import dev.mancala.rules.Move;
import dev.mancala.rules.Play;
import dev.mancala.rules.Reason;
import dev.mancala.rules.Table;
import dev.mancala.rules.board.Direction;
import dev.mancala.rules.sowing.Lap;
import org.jspecify.annotations.Nullable;

/**
 * The rules that both games of Bao share: compulsory captures, entering at a kichwa, and starting a move without a
 * reserve, which is called mtaji.
 */
abstract class Mtaji extends FourRows {
    static final int NONE = Mark.NO_PIT;

    static final Reason MUST_CAPTURE = new Reason("must-capture");
    static final Reason FRONT_ROW_FIRST = new Reason("front-row-first");
    private static final Reason LONE_KICHWA = new Reason("lone-kichwa");
    private static final Reason EMPTY_FRONT_ROW = new Reason("empty-front-row");

    private static final int MOST_TO_CAPTURE = 15;
    private static final int FILES = 8;

    Mtaji(boolean reserves) {
        super(reserves);
    }

    @Override
    public final boolean hasDirections() {
        return true;
    }

    @Override
    public @Nullable Reason objection(Table table, Move move) {
        int pit = move.pit();
        if (firstCapture(table, pit, move.direction()) != NONE) {
            return null;
        }
        if (canCapture(table, table.turn())) {
            return MUST_CAPTURE;
        }
        Reason objection = takasaObjection(table, pit);
        boolean roundTheCorner = isFront(pit) && !isFront(along(pit, move.direction(), 1));
        return objection == null && roundTheCorner && frontPits(table, table.turn(), 1) == 1 ? LONE_KICHWA : objection;
    }

    /** The pit at which a move from here would make its first capture. */
    int firstCapture(Table table, int pit, @Nullable Direction direction) {
        int seeds = table.seeds(pit);
        int last = along(pit, direction, seeds);
        return seeds >= 2 && seeds <= MOST_TO_CAPTURE && table.seeds(last) > 0 && facesSeeds(table, last) ? last : NONE;
    }

    /** Why a move that captures nothing may not start here. */
    @Nullable
    Reason takasaObjection(Table table, int pit) {
        if (table.seeds(pit) < 2) {
            return Reason.SINGLE_SEED;
        }
        return isFront(pit) || frontPits(table, table.turn(), 2) == 0 ? null : FRONT_ROW_FIRST;
    }

    /** Captures and relays from the end of a lap, until the move ends or stops. */
    final void goOn(Table table, int lastPit, Direction firstDirection, boolean capturing, boolean namua) {
        int last = lastPit;
        Direction direction = firstDirection;
        while (table.seeds(last) > 1) {
            boolean captures = capturing && facesSeeds(table, last);
            if ((!captures && stopsAt(table, last, direction, capturing, namua)) || !Lap.mayGoOn(table)) {
                return;
            }
            direction = captures ? entering(last, direction) : direction;
            last = captures ? capture(table, last, direction) : sow(table, last, direction);
        }
    }

    /** Whether a lap that would relay from this pit ends here, or waits for a choice. */
    boolean stopsAt(Table table, int last, Direction direction, boolean capturing, boolean namua) {
        return false;
    }

    /** Told whenever a pit is lifted or captured. */
    void emptied(Table table, int pit) {}

    final int sow(Table table, int pit, Direction direction) {
        emptied(table, pit);
        return laps.going(direction).sow(table, pit);
    }

    /** A capture at a kimbi enters from that end of the row; any other keeps its direction. */
    final Direction entering(int at, Direction direction) {
        return place(at) >= LEFT_END - 1 ? Direction.CW : place(at) <= RIGHT_END + 1 ? Direction.CCW : direction;
    }

    private int capture(Table table, int at, Direction direction) {
        emptied(table, board.facing(at));
        table.seize(board.facing(at), Reason.RESOWN);
        int kichwa = pit(table.mover(), direction == Direction.CW ? LEFT_END : RIGHT_END);
        return laps.going(direction).sowHand(table, along(kichwa, direction, -1));
    }

    final boolean facesSeeds(Table table, int pit) {
        return isFront(pit) && table.seeds(board.facing(pit)) > 0;
    }

    /** Whether {@link #firstCapture} finds any. It is asked for every move that captures nothing, so it works on bits. */
    boolean canCapture(Table table, int seat) {
        int targets = targets(table, seat);
        for (int place = 0; place < PLACES && targets != 0; place++) {
            int seeds = table.seeds(pit(seat, place));
            int ends = 1 << ((place + seeds) & (PLACES - 1)) | 1 << ((place - seeds) & (PLACES - 1));
            if (seeds >= 2 && seeds <= MOST_TO_CAPTURE && (ends & targets) != 0) {
                return true;
            }
        }
        return false;
    }

    /** A bit for each place at which a lap would capture. */
    final int targets(Table table, int seat) {
        int targets = 0;
        for (int place = RIGHT_END; place <= LEFT_END; place++) {
            int file = pit(seat, place) % FILES;
            // Both are negative only if both front pits hold seeds. A branch here could not be predicted.
            targets |= (-table.seeds(FILES + file) & -table.seeds(2 * FILES + file)) >>> 31 << place;
        }
        return targets;
    }

    /** How many of a seat's front pits hold at least this many seeds. */
    final int frontPits(Table table, int seat, int least) {
        int pits = 0;
        for (int place = RIGHT_END; place <= LEFT_END; place++) {
            pits += table.seeds(pit(seat, place)) >= least ? 1 : 0;
        }
        return pits;
    }

    @Override
    public void settle(Table table) {
        if (frontPits(table, table.turn(), 1) == 0) {
            table.finish(table.next(table.turn()), EMPTY_FRONT_ROW);
        } else if (!canCapture(table, table.turn())) {
            // A capture is a move, and is much quicker to find than by asking of every pit.
            super.settle(table);
        }
    }

    /** The game is lost with the front row, so each occupied pit there is worth about a seed. */
    @Override
    public int prospects(Table table, int seat) {
        return 80 * frontPits(table, seat, 1) + 20 * table.pitsHolding(seat, 2);
    }

    /** Whether a capture turned the sowing round. */
    final boolean showsKimbi(Play play) {
        Direction direction = play.move().direction();
        return direction != null
                && play.all(Event.Kind.CAPTURE)
                        .limit(1)
                        .anyMatch(capture -> entering(board.facing(capture.from()), direction) != direction);
    }
}
