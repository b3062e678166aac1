package dev.mancala.rules.games;

import dev.mancala.rules.Event;
import dev.mancala.rules.Move;
import dev.mancala.rules.Option;
import dev.mancala.rules.Reason;
import dev.mancala.rules.Settings;
import dev.mancala.rules.Step;
import dev.mancala.rules.Table;
import dev.mancala.rules.Variant;
import dev.mancala.rules.board.Boards;
import dev.mancala.rules.sowing.Circuit;
import dev.mancala.rules.sowing.ClosingPits;
import dev.mancala.rules.sowing.Lap;
import dev.mancala.rules.sowing.Rounds;
import java.util.List;

/** A common form of the Tamil Pallanguzhi, after Russ as MancalaGames gives it, and IndiaNetzone. */
final class Pallanguzhi extends SevenPits {
    private static final Option<Boolean> SOWER_TAKES_FOURS = Option.toggle("sower-takes-fours");

    static final Variant VARIANT = Variant.define("pallanguzhi", Variant.Difficulty.MEDIUM, Pallanguzhi::new)
            .withOptions(SOWER_TAKES_FOURS, Rounds.OPTION)
            .alsoCalled("Pallanguli", "Pallankuzhi");

    private static final Reason BEYOND_GAP = new Reason("beyond-gap");

    private final Lap lap =
            Lap.along(Circuit.ofPits(board)).skipping(rounds.closed()).afterEachDrop(this::takeFour);
    private final Settings settings;
    private final boolean sowerTakesFours;

    private Pallanguzhi(Settings settings) {
        super(Boards.twoRows(PITS), 6, ClosingPits.Opener.IN_TURN, settings);
        this.settings = settings;
        sowerTakesFours = settings.get(SOWER_TAKES_FOURS);
    }

    @Override
    public void play(Table table, Move move) {
        int next = move.pit();
        do {
            next = lap.next(table, lap.sow(table, next));
        } while (table.seeds(next) > 0 && Lap.mayGoOn(table));
        if (table.seeds(next) == 0) {
            table.take(lap.next(table, next), table.mover(), BEYOND_GAP);
        }
    }

    private void takeFour(Table table, int pit) {
        if (table.seeds(pit) == 4) {
            table.take(pit, sowerTakesFours ? table.mover() : table.owner(pit), Reason.FOUR_IN_PASSING);
        }
    }

    @Override
    public List<Step> steps() {
        return List.of(
                Step.of("sow-round").showing(Examples::crossesOver),
                Step.of("relay").showing(Examples::relays),
                Step.of("beyond-gap").showing(play -> play.has(BEYOND_GAP) && Examples.captures(play)),
                Step.of(SOWER_TAKES_FOURS, settings)
                        .showing(play -> play.all(Event.Kind.CAPTURE)
                                .anyMatch(four -> four.reason().equals(Reason.FOUR_IN_PASSING)
                                        && board.territory().owner(four.from()) != play.seat())),
                Step.of("end-without-seeds"),
                rounds.step(),
                Step.STALLED);
    }
}
