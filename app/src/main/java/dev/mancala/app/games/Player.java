package dev.mancala.app.games;

import dev.mancala.engine.Level;
import org.jspecify.annotations.Nullable;

/**
 * Someone in a game: a person, known by their browser; a computer level; or, with neither, a friend yet to come.
 *
 * @param number from 1; it stays with the player when a rematch moves them to another seat
 * @param handicap the seeds in their store at the start
 * @param wins in the earlier games of this series
 * @param lastScore in the game before this one
 */
public record Player(
        int number, @Nullable Person person, @Nullable Level level, int handicap, int wins, int lastScore) {

    public boolean isAt(String browser) {
        return person != null && person.browser().equals(browser);
    }

    public boolean isAwaited() {
        return person == null && level == null;
    }

    Player being(@Nullable Person someone) {
        return new Player(number, someone, level, handicap, wins, lastScore);
    }

    Player withWin() {
        return new Player(number, person, level, handicap, wins + 1, lastScore);
    }

    /** As they begin the next game, having ended this one with that score. */
    Player having(int score) {
        return new Player(number, person == null ? null : person.listing(true), level, handicap, wins, score);
    }
}
