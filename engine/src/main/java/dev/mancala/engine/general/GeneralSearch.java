package dev.mancala.engine.general;

import dev.mancala.engine.platform.Workers;
import dev.mancala.engine.search.Query;
import dev.mancala.engine.search.Search;
import dev.mancala.engine.search.SearchLimits;
import dev.mancala.engine.search.SearchResult;
import dev.mancala.rules.Game;
import dev.mancala.rules.Move;
import java.util.function.Consumer;

/** Alpha-beta on any game. Several lines are searched on all the workers, and a single one on the calling thread. */
public record GeneralSearch(Workers workers) implements Search {
    /** The move of a player who sees things as this evaluation does. */
    public static Move choose(Game game, Evaluation evaluation, SearchLimits limits) {
        return new IterativeDeepening(game, evaluation, limits)
                .best()
                .lines()
                .get(0)
                .move();
    }

    @Override
    public SearchResult run(Query query, Consumer<SearchResult> progress) {
        Evaluation evaluation = query.goal().playsToWin() ? Evaluation.PLAY_TO_WIN : Evaluation.MARGIN;
        IterativeDeepening search = new IterativeDeepening(
                        query.game(), evaluation.seeded(query.seed()), query.limits())
                .reportingTo(progress);
        return query.lines() == 1 ? search.best() : search.rankAll(workers);
    }
}
