package dev.mancala.rules.games;

import dev.mancala.rules.Reason;
import dev.mancala.rules.Settings;
import dev.mancala.rules.Step;
import dev.mancala.rules.Table;
import dev.mancala.rules.Variant;
import dev.mancala.rules.sowing.Feeding;
import dev.mancala.rules.sowing.Leftovers;
import dev.mancala.rules.sowing.Majority;
import java.util.List;

/** Wari, after Astral Castle's "The Mancala Family of Games". A player who cannot feed loses what they kept back. */
final class Wari extends TwosAndThrees {
    static final Variant VARIANT = Variant.define("wari", Variant.Difficulty.MEDIUM, Wari::new)
            .withOptions(Sizes.PITS, Sizes.SEEDS, GRAND_SLAM)
            .alsoCalled("Woro", "Kboo", "Kbo", "Kale", "Aghi", "Mandinka");

    private static final int MOST_SHARED = 3;

    private Wari(Settings settings) {
        super(settings);
    }

    @Override
    public void settle(Table table) {
        if (Majority.reached(table)) {
            Leftovers.OWNER.finish(table, Reason.MAJORITY);
        } else if (table.seedsOf(table.turn()) == 0) {
            Leftovers.OWNER.finish(table, Feeding.whyStuck(table));
        } else if (!table.canMove()) {
            endUnfed(table);
        } else if (grandSlam == GrandSlam.NO_CAPTURE && table.inPlay() <= 2) {
            Leftovers.OWNER.finish(table, Reason.TOO_FEW_SEEDS);
        }
    }

    private static void endUnfed(Table table) {
        if (table.inPlay() > MOST_SHARED) {
            Leftovers.FINISHER.finish(table, Reason.CANNOT_FEED);
            return;
        }
        int owed = table.inPlay() / 2;
        for (int pit = 0; pit < table.board().pits(); pit++) {
            int given = Math.min(owed, table.seeds(pit));
            table.award(pit, given, table.next(table.turn()));
            owed -= given;
        }
        Leftovers.OWNER.finish(table, Reason.CANNOT_FEED);
    }

    @Override
    List<Step> endings() {
        return List.of(
                Step.of("cannot-feed").showing(Examples::cannotFeed),
                Step.of("majority").showing(Reason.MAJORITY),
                Step.of(grandSlam == GrandSlam.NO_CAPTURE ? "no-more-captures" : "repetition"));
    }
}
