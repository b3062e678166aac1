package dev.mancala.server.games;

import dev.mancala.engine.Level;
import dev.mancala.rules.Game;
import dev.mancala.rules.IllegalMoveException;
import dev.mancala.rules.Limits;
import dev.mancala.rules.Move;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A stored game: the moves, and who is sitting at it. Immutable; each change gives a sitting one revision on.
 *
 * @param undone the moves that redo would play, in order
 * @param seed makes the computer answer the same way after an undo or a restart
 * @param rematch the id of the next game of the series
 */
public record Sitting(
        String id,
        Series series,
        Game game,
        List<String> undone,
        long revision,
        long seed,
        @Nullable String rematch) {
    private static final SecureRandom RANDOM = new SecureRandom();
    private static final int ID_BYTES = 9;

    public Sitting {
        undone = List.copyOf(undone);
    }

    static Sitting begin(Series series) {
        return begin(series, RANDOM.nextLong());
    }

    /** The next game of the series. A return game keeps the seed, and so a random start's layout. */
    Sitting next() {
        Series next = series.after(game);
        boolean returnGame = game.rules().favoursOpener()
                && (next.draws()
                                        + next.players().stream()
                                                .mapToInt(Player::wins)
                                                .sum())
                                % 2
                        == 1;
        return returnGame ? begin(next, seed) : begin(next);
    }

    private static Sitting begin(Series series, long seed) {
        byte[] id = new byte[ID_BYTES];
        RANDOM.nextBytes(id);
        Game game = Game.from(series.opening().lay(series.players(), seed));
        return new Sitting(Base64.getUrlEncoder().encodeToString(id), series, game, List.of(), 0, seed, null);
    }

    public boolean seats(String browser) {
        return series.players().stream().anyMatch(player -> player.isAt(browser));
    }

    public boolean waitsFor(String browser) {
        return !game.isOver() && toMove(game).isAt(browser);
    }

    /** The level that must move now, if it is a computer's turn. */
    public Optional<Level> computerToMove() {
        boolean canMove = !game.isOver() && game.ply() < Limits.MOVES_IN_A_GAME;
        return canMove ? Optional.ofNullable(toMove(game).level()) : Optional.empty();
    }

    public boolean canUndo(String browser) {
        return beforeLastMoveOf(browser).isPresent();
    }

    public boolean canRedo(String browser) {
        return !undone.isEmpty() && seats(browser);
    }

    /** A person's move. Sending the same one twice changes nothing, so a lost reply can be retried. */
    Sitting move(String browser, int ply, @Nullable Long seenRevision, String text) {
        requireSeat(browser);
        if (ply < game.ply() && wasPlayed(browser, ply, text)) {
            return this;
        }
        if (ply != game.ply()) {
            throw new Refusal(
                    Refusal.Kind.OUT_OF_DATE,
                    "The game is at ply " + game.ply() + ", not " + ply + ". Fetch it again.");
        }
        requireRevision(seenRevision);
        if (!game.isOver() && !waitsFor(browser)) {
            throw new Refusal(Refusal.Kind.NOT_ALLOWED, "It is not your turn.");
        }
        return play(game.position().move(text));
    }

    Sitting play(Move move) {
        return changed(game.play(move), List.of());
    }

    /** Takes back the person's latest move, with any replies to it. */
    Sitting undo(String browser, @Nullable Long seenRevision) {
        requireSeat(browser);
        requireRevision(seenRevision);
        Game earlier = beforeLastMoveOf(browser)
                .orElseThrow(() -> new Refusal(Refusal.Kind.OUT_OF_DATE, "You have no move to undo."));
        Stream<String> takenBack = game.moves().stream().skip(earlier.ply()).map(Move::toString);
        return changed(earlier, Stream.concat(takenBack, undone.stream()).toList());
    }

    Sitting redo(String browser, @Nullable Long seenRevision) {
        requireSeat(browser);
        requireRevision(seenRevision);
        if (undone.isEmpty()) {
            throw new Refusal(Refusal.Kind.OUT_OF_DATE, "There is nothing to redo.");
        }
        Game later = game;
        int replayed = 0;
        do {
            later = later.play(undone.get(replayed++));
        } while (replayed < undone.size() && !toMove(later).isAt(browser));
        return changed(later, undone.subList(replayed, undone.size()));
    }

    Sitting followedBy(Sitting next) {
        return new Sitting(id, series, game, undone, revision + 1, seed, next.id);
    }

    void requireSeat(String browser) {
        if (!seats(browser)) {
            throw new Refusal(
                    Refusal.Kind.NOT_ALLOWED,
                    "You have no seat in this game. Use the browser, or the cookie, that started it.");
        }
    }

    private void requireRevision(@Nullable Long seen) {
        if (seen != null && seen != revision) {
            throw new Refusal(
                    Refusal.Kind.OUT_OF_DATE,
                    "The game is at revision " + revision + ", not " + seen + ". Fetch it again.");
        }
    }

    private boolean wasPlayed(String browser, int ply, String text) {
        Game then = game.at(ply);
        try {
            return toMove(then).isAt(browser)
                    && then.position().move(text).equals(game.moves().get(ply));
        } catch (IllegalMoveException e) {
            return false;
        }
    }

    private Optional<Game> beforeLastMoveOf(String browser) {
        for (Game earlier = game; earlier.ply() > 0; ) {
            earlier = earlier.at(earlier.ply() - 1);
            if (toMove(earlier).isAt(browser)) {
                return Optional.of(earlier);
            }
        }
        return Optional.empty();
    }

    private Player toMove(Game stage) {
        return series.players().get(stage.playerToMove());
    }

    // A rematch carries this game's result, so a game that is reopened gets a new one.
    private Sitting changed(Game now, List<String> nowUndone) {
        return new Sitting(id, series, now, nowUndone, revision + 1, seed, null);
    }
}
