package dev.mancala.engine.search;

import dev.mancala.rules.Game;

/**
 * What a search is asked.
 *
 * @param lines how many of the best moves to value (MultiPV); one is much the quickest
 * @param seed decides between equal moves
 * @param known what earlier searches found of the same position
 */
public record Query(Game game, SearchLimits limits, Goal goal, int lines, long seed, SearchResult known) {
    public static final int ALL_LINES = Integer.MAX_VALUE;

    public enum Goal {
        /** Any sure win is better than the largest unsure lead. */
        PLAY,
        /** The same, but a little strength is given up to learn whether the value is exact. */
        ADVISE,
        /** The final lead in seeds, exact where it can be. */
        MEASURE;

        public boolean playsToWin() {
            return this != MEASURE;
        }
    }

    public Query(Game game, SearchLimits limits, Goal goal, int lines, long seed) {
        this(game, limits, goal, lines, seed, SearchResult.NOTHING);
    }

    public Query continuing(SearchLimits within, SearchResult found) {
        return new Query(game, within, goal, lines, seed, found);
    }
}
