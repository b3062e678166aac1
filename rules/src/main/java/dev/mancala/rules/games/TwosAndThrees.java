package dev.mancala.rules.games;

import dev.mancala.rules.Event;
import dev.mancala.rules.Move;
import dev.mancala.rules.Option;
import dev.mancala.rules.Reason;
import dev.mancala.rules.Settings;
import dev.mancala.rules.Stall;
import dev.mancala.rules.Step;
import dev.mancala.rules.Table;
import dev.mancala.rules.board.Boards;
import dev.mancala.rules.sowing.Circuit;
import dev.mancala.rules.sowing.EvenStart;
import dev.mancala.rules.sowing.Feeding;
import dev.mancala.rules.sowing.Lap;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The sowing, capturing and feeding that Wari and Oware share. They differ only in how they end. */
abstract class TwosAndThrees extends EvenStart {
    /** What becomes of a move that would take every seed in the opponent's row. */
    enum GrandSlam {
        NO_CAPTURE,
        CAPTURES,
        FORBIDDEN
    }

    static final Option<GrandSlam> GRAND_SLAM = Option.choice("grand-slam", GrandSlam.NO_CAPTURE);

    private static final Reason TWO_OR_THREE = new Reason("two-or-three");
    private static final Reason SLAM_SPARED = new Reason("grand-slam-spared");
    private static final Reason SLAM_TAKEN = new Reason("grand-slam");

    final GrandSlam grandSlam;
    private final Settings settings;

    private final Lap lap;

    TwosAndThrees(Settings settings) {
        super(Boards.twoRows(settings.get(Sizes.PITS)), settings.get(Sizes.SEEDS));
        this.settings = settings;
        lap = Lap.along(Circuit.ofPits(board)).skippingOrigin();
        grandSlam = settings.get(GRAND_SLAM);
    }

    /** The rule page's paragraphs on how the game ends. */
    abstract List<Step> endings();

    @Override
    public @Nullable Reason objection(Table table, Move move) {
        if (!feeds(table, move.pit())) {
            return Reason.MUST_FEED;
        }
        return grandSlam == GrandSlam.FORBIDDEN && slams(table, move.pit()) && hasGentlerMove(table)
                ? SLAM_TAKEN
                : null;
    }

    @Override
    public boolean allowsEveryPit(Table table) {
        return grandSlam != GrandSlam.FORBIDDEN && !Feeding.isDue(table);
    }

    @Override
    public void play(Table table, Move move) {
        int last = lap.sow(table, move.pit());
        int run = 0;
        int seeds = 0;
        while (isPrey(table, last - run)) {
            seeds += table.seeds(last - run++);
        }
        boolean slam = run > 0 && seeds == table.seedsOf(table.turn());
        if (slam && grandSlam == GrandSlam.NO_CAPTURE) {
            table.note(SLAM_SPARED);
            return;
        }
        for (int back = 0; back < run; back++) {
            table.take(last - back, table.mover(), slam ? SLAM_TAKEN : TWO_OR_THREE);
        }
    }

    @Override
    public Stall stall() {
        return Stall.SECOND_OCCURRENCE;
    }

    @Override
    public List<Step> steps() {
        Step slam = Step.of(GRAND_SLAM, settings);
        Stream<Step> steps = Stream.of(
                Step.of("sow-round").showing(Examples::crossesOver),
                Step.of("two-or-three")
                        .showing(play -> play.has(TWO_OR_THREE)
                                && play.all(Event.Kind.CAPTURE).count() == 1),
                Step.of("run")
                        .showing(play -> play.has(TWO_OR_THREE)
                                && play.all(Event.Kind.CAPTURE).count() > 1),
                Step.of("origin.skip").showing(Reason.SKIPPED_ORIGIN),
                switch (grandSlam) {
                    case NO_CAPTURE -> slam.showing(SLAM_SPARED);
                    case CAPTURES -> slam.showing(SLAM_TAKEN);
                    case FORBIDDEN -> slam.showingRefusal(SLAM_TAKEN);
                },
                Step.of("feed").showingRefusal(Reason.MUST_FEED));
        return Stream.concat(steps, endings().stream()).toList();
    }

    private static boolean isPrey(Table table, int pit) {
        return pit >= 0 && !table.isOwn(pit) && (table.seeds(pit) == 2 || table.seeds(pit) == 3);
    }

    /** Reaching the empty row is enough, even if the move then captures what it sowed. */
    private boolean feeds(Table table, int pit) {
        int length = board.pits() / 2;
        return !Feeding.isDue(table) || table.seeds(pit) >= length - pit % length;
    }

    private static boolean slams(Table table, int pit) {
        return table.trial(table.sowing(pit)).seedsOf(table.next(table.turn())) == 0;
    }

    private boolean hasGentlerMove(Table table) {
        for (int pit = 0; pit < board.pits(); pit++) {
            if (table.owner(pit) == table.turn() && table.seeds(pit) > 0 && !slams(table, pit)) {
                return true;
            }
        }
        return false;
    }
}
