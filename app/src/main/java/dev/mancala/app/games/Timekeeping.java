package dev.mancala.app.games;

/** What the passing of time does to a game that has a clock. */
final class Timekeeping {
    private Timekeeping() {}

    /** The game, ended if the running player's time is up. */
    static Sitting flag(Sitting sitting, long now) {
        return now < sitting.deadline().orElse(Long.MAX_VALUE)
                ? sitting
                : sitting.with(sitting.offBoard()
                        .endedBy(new OffBoardEnding(
                                OffBoardEnding.Kind.TIMEOUT, sitting.game().playerToMove())));
    }

    /** Brings the clock up to date with a change. The increment comes when the turn passes, not for an extra move. */
    static Sitting press(Sitting before, Sitting after, long now) {
        OffBoard offBoard = after.offBoard();
        if (offBoard.clock() == null) {
            return after;
        }
        boolean endsTurn = after.game().ply() > before.game().ply()
                && after.game().playerToMove() != before.game().playerToMove();
        int ply = after.game().ply();
        int from = before.series().isFull() ? Math.min(offBoard.clock().fromPly(), ply) : ply;
        Clock clock = offBoard.clock().from(from).pressed(endsTurn, running(after, from), now);
        return after.with(new OffBoard(clock, offBoard.offer(), offBoard.ending()));
    }

    /**
     * A person's first move after the seats have filled is free, so that nobody loses while they cannot know that the
     * game has begun. Computers are not timed.
     */
    private static int running(Sitting sitting, int fromPly) {
        if (sitting.isOver() || !sitting.series().isFull()) {
            return Clock.STOPPED;
        }
        Player mover = sitting.toMove(sitting.game());
        return mover.level() == null
                        && sitting.beforeLastMoveOf(mover::equals)
                                .filter(then -> then.ply() >= fromPly)
                                .isPresent()
                ? sitting.game().playerToMove()
                : Clock.STOPPED;
    }
}
