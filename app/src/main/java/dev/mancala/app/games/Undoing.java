package dev.mancala.app.games;

import dev.mancala.app.errors.Refusal;
import dev.mancala.rules.Game;
import dev.mancala.rules.Move;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Taking moves back without asking anyone, and playing them again. */
public final class Undoing {
    private Undoing() {}

    public static boolean canUndo(Sitting sitting, String browser) {
        return isOpen(sitting)
                && sitting.beforeLastMoveOf(player -> player.isAt(browser)).isPresent();
    }

    public static boolean canRedo(Sitting sitting, String browser) {
        return isOpen(sitting) && !sitting.undone().isEmpty() && sitting.seats(browser);
    }

    /** Takes back the person's latest move, with any replies to it. */
    public static Sitting undo(Sitting sitting, String browser, @Nullable Long seenRevision) {
        check(sitting, browser, seenRevision);
        Game earlier = sitting.beforeLastMoveOf(player -> player.isAt(browser))
                .orElseThrow(() -> new Refusal(Refusal.Kind.OUT_OF_DATE, "nothing-to-undo"));
        Stream<String> takenBack =
                sitting.game().moves().stream().skip(earlier.ply()).map(Move::toString);
        return sitting.at(
                earlier, Stream.concat(takenBack, sitting.undone().stream()).toList());
    }

    public static Sitting redo(Sitting sitting, String browser, @Nullable Long seenRevision) {
        check(sitting, browser, seenRevision);
        List<String> undone = sitting.undone();
        if (undone.isEmpty()) {
            throw new Refusal(Refusal.Kind.OUT_OF_DATE, "nothing-to-redo");
        }
        Game later = sitting.game();
        int replayed = 0;
        do {
            later = later.play(undone.get(replayed++));
        } while (replayed < undone.size() && !sitting.toMove(later).isAt(browser));
        return sitting.at(later, undone.subList(replayed, undone.size()));
    }

    private static boolean isOpen(Sitting sitting) {
        return !sitting.isInEarnest() && sitting.offBoard().ending() == null;
    }

    private static void check(Sitting sitting, String browser, @Nullable Long seenRevision) {
        sitting.requireSeat(browser);
        if (!isOpen(sitting)) {
            throw new Refusal(Refusal.Kind.NOT_ALLOWED, "no-undo");
        }
        sitting.requireRevision(seenRevision);
    }
}
