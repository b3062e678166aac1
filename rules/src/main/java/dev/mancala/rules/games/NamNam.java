package dev.mancala.rules.games;

import dev.mancala.rules.Event;
import dev.mancala.rules.Mark;
import dev.mancala.rules.Move;
import dev.mancala.rules.Option;
import dev.mancala.rules.Reason;
import dev.mancala.rules.Settings;
import dev.mancala.rules.Step;
import dev.mancala.rules.Table;
import dev.mancala.rules.Variant;
import dev.mancala.rules.board.Boards;
import dev.mancala.rules.board.Territory;
import dev.mancala.rules.sowing.Circuit;
import dev.mancala.rules.sowing.EvenStart;
import dev.mancala.rules.sowing.Feeding;
import dev.mancala.rules.sowing.Lap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Nam-nam, after Astral Castle's "The Mancala Family of Games", with the Oware Society's feeding and conquest. */
final class NamNam extends EvenStart {
    enum LastFour {
        SOWER,
        CAPTURER
    }

    private static final Option<LastFour> LAST_FOUR = Option.choice("last-four", LastFour.SOWER);

    static final Variant VARIANT = Variant.define("nam-nam", Variant.Difficulty.MEDIUM, NamNam::new)
            .withOptions(LAST_FOUR, Conquest.ROUNDS)
            .alsoCalled("Adi");

    private static final Reason FOUR_AT_LAST = new Reason("four-at-last");
    private static final Reason THE_LAST_FOUR = new Reason("last-four");

    private final Lap lap = Lap.along(Circuit.ofPits(board)).afterEachDrop(this::takeFour);
    private final Settings settings;
    private final LastFour lastFour;
    private final Conquest conquest;

    private NamNam(Settings settings) {
        super(Boards.twoRows(6), 4);
        this.settings = settings;
        lastFour = settings.get(LAST_FOUR);
        conquest = new Conquest(board, settings.get(Conquest.ROUNDS));
    }

    @Override
    public @Nullable Reason objection(Table table, Move move) {
        // Ending the round is as good as feeding.
        return Feeding.starves(table, move) && table.trial(move).inPlay() > 0 ? Reason.MUST_FEED : null;
    }

    @Override
    public void play(Table table, Move move) {
        lap.sowWithRelays(table, move.pit());
    }

    private void takeFour(Table table, int pit) {
        if (table.seeds(pit) != 4) {
            return;
        }
        boolean lastOfLap = table.hand() == 0;
        int taker = lastOfLap ? table.mover() : table.owner(pit);
        table.take(pit, taker, lastOfLap ? FOUR_AT_LAST : Reason.FOUR_IN_PASSING);
        if (table.inPlay() <= 4) {
            int heir = lastFour == LastFour.SOWER ? table.mover() : taker;
            for (int place = Event.HAND; place < board.pits(); place++) {
                table.take(place, heir, THE_LAST_FOUR);
            }
        }
    }

    @Override
    public void settle(Table table) {
        Feeding.passIfEmpty(table);
        if (!table.canMove()) {
            conquest.end(table, Feeding.whyStuck(table));
        }
    }

    @Override
    public void endStalled(Table table) {
        conquest.end(table, Reason.STALLED);
    }

    @Override
    public Territory territory(Table table) {
        return conquest.territory(table);
    }

    @Override
    public List<Mark> marks() {
        return conquest.marks();
    }

    @Override
    public List<Step> steps() {
        return List.of(
                Step.of("sow-round").showing(Examples::crossesOver),
                Step.of("relay").showing(Reason.RELAY),
                Step.of("four-in-passing").showing(Reason.FOUR_IN_PASSING),
                Step.of("four-at-last").showing(FOUR_AT_LAST),
                Step.of(LAST_FOUR, settings)
                        .showing(play -> play.has(THE_LAST_FOUR) && play.captured(1 - play.seat()) > 0),
                Step.of("feed").showingRefusal(Reason.MUST_FEED),
                conquest.step(),
                Step.STALLED);
    }
}
