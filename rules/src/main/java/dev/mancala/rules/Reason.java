package dev.mancala.rules;

/**
 * Why something happened, why a move is refused, or why a game ended. The id picks the narrator's sentence, and
 * programs may rely on it.
 */
public record Reason(String id) {
    // Events.
    public static final Reason SOWING = new Reason("sowing");
    public static final Reason RELAY = new Reason("relay");
    public static final Reason SKIPPED_ORIGIN = new Reason("skipped-origin");
    public static final Reason ENDLESS_MOVE = new Reason("endless-move");
    public static final Reason LAST_IN_STORE = new Reason("last-in-store");
    public static final Reason FACING = new Reason("facing");
    public static final Reason FACING_WITH_LAST = new Reason("facing-with-last");
    public static final Reason LAST_SEED = new Reason("last-seed");
    public static final Reason LONE_SEED = new Reason("lone-seed");
    public static final Reason NO_SEEDS = new Reason("no-seeds");
    public static final Reason LEFTOVERS = new Reason("leftovers");
    public static final Reason EVEN = new Reason("even");
    public static final Reason RESOWN = new Reason("resown");
    public static final Reason CLAIM = new Reason("claim");
    public static final Reason TOLL = new Reason("toll");
    public static final Reason FOUR_IN_PASSING = new Reason("four-in-passing");
    public static final Reason SET_UP = new Reason("set-up");
    public static final Reason NEW_ROUND = new Reason("new-round");

    // Refusals.
    public static final Reason GAME_OVER = new Reason("game-over");
    public static final Reason NOT_YOURS = new Reason("not-yours");
    public static final Reason EMPTY_PIT = new Reason("empty-pit");
    public static final Reason SINGLE_SEED = new Reason("single-seed");
    public static final Reason MUST_CHOOSE = new Reason("must-choose");
    public static final Reason NO_CHOICE = new Reason("no-choice");
    public static final Reason MUST_FEED = new Reason("must-feed");

    // Endings.
    public static final Reason EMPTY_ROW = new Reason("empty-row");
    public static final Reason EMPTY_BOARD = new Reason("empty-board");
    public static final Reason CANNOT_FEED = new Reason("cannot-feed");
    public static final Reason NO_MOVE = new Reason("no-move");
    public static final Reason TOO_FEW_SEEDS = new Reason("too-few-seeds");
    public static final Reason MAJORITY = new Reason("majority");
    public static final Reason REPETITION = new Reason("repetition");
    public static final Reason POINTS = new Reason("points");
    public static final Reason STALLED = new Reason("stalled");

    @Override
    public String toString() {
        return id;
    }
}
