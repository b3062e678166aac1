package dev.mancala.engine.tournament;

import dev.mancala.engine.platform.Resources;
import dev.mancala.engine.platform.Workers;
import dev.mancala.engine.search.Query;
import dev.mancala.engine.search.Search;
import dev.mancala.engine.search.SearchResult;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The search for one of the {@link TournamentGame}s. It prunes by estimates, so none of its values is called exact.
 *
 * @param resources has the learned evaluation; null for the one that all other games have
 */
public record TournamentSearch(
        TournamentGame game,
        TournamentTranspositions transpositions,
        Workers workers,
        @Nullable Resources resources,
        @Nullable OwareTablebase tablebase)
        implements Search {
    @Override
    public SearchResult run(Query query, Consumer<SearchResult> progress) {
        Network network = resources == null ? null : Network.of(game, resources);
        List<FastBoard> boards = Stream.generate(() -> game.board(query.game(), network, tablebase))
                .limit(workers.count())
                .toList();
        transpositions.age();
        return new RootSearch(query, boards, transpositions, workers).run(progress);
    }
}
