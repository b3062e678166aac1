package dev.mancala.rules.sowing;

import dev.mancala.rules.Reason;
import dev.mancala.rules.Table;
import org.jspecify.annotations.Nullable;

/** Lifting a pit and dropping its seeds one by one. */
public final class Lap {
    /** A move that would sow more laps than this ends where it is, since relays can go on for ever. */
    public static final int LIMIT = 1_000;

    /** A rule that applies the moment a seed has fallen. */
    @FunctionalInterface
    public interface OnDrop {
        void apply(Table table, int hole);
    }

    private final Circuit circuit;
    private final boolean skipsOrigin;
    private final @Nullable OnDrop onDrop;

    private Lap(Circuit circuit, boolean skipsOrigin, @Nullable OnDrop onDrop) {
        this.circuit = circuit;
        this.skipsOrigin = skipsOrigin;
        this.onDrop = onDrop;
    }

    public static Lap along(Circuit circuit) {
        return new Lap(circuit, false, null);
    }

    /** A long lap leaves the pit it came from empty, each time round. */
    public Lap skippingOrigin() {
        return new Lap(circuit, true, onDrop);
    }

    public Lap afterEachDrop(OnDrop rule) {
        return new Lap(circuit, skipsOrigin, rule);
    }

    /** Sows one lap and returns the hole that got its last seed. */
    public int sow(Table table, int origin) {
        table.lift(origin);
        int seat = table.mover();
        int hole = origin;
        while (table.hand() > 0) {
            hole = circuit.next(seat, hole);
            if (hole == origin && skipsOrigin) {
                table.note(Reason.SKIPPED_ORIGIN);
                continue;
            }
            table.drop(hole);
            if (onDrop != null) {
                onDrop.apply(table, hole);
            }
        }
        return hole;
    }

    /** Sows a lap, and relays for as long as the last seed falls in an occupied pit. Returns the last hole. */
    public int sowWithRelays(Table table, int origin) {
        int last = sow(table, origin);
        while (!table.board().isStore(last) && table.seeds(last) > 1 && mayGoOn(table)) {
            last = sow(table, last);
        }
        return last;
    }

    /** Whether another lap may be sown in this move. */
    public static boolean mayGoOn(Table table) {
        if (table.laps() < LIMIT) {
            return true;
        }
        table.note(Reason.ENDLESS_MOVE);
        return false;
    }
}
