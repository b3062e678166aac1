package dev.mancala.server.games;

import dev.mancala.engine.Level;
import org.jspecify.annotations.Nullable;

/**
 * Someone in a game: a person, known by their browser, or a computer level.
 *
 * @param number from 1; it stays with the player when a rematch moves them to another seat
 * @param handicap the seeds in their store at the start
 * @param wins in the earlier games of this series
 * @param lastScore in the game before this one
 */
public record Player(
        int number, @Nullable String browser, @Nullable Level level, int handicap, int wins, int lastScore) {
    public boolean isAt(String someBrowser) {
        return someBrowser.equals(browser);
    }

    Player withWin() {
        return new Player(number, browser, level, handicap, wins + 1, lastScore);
    }

    Player having(int score) {
        return new Player(number, browser, level, handicap, wins, score);
    }
}
