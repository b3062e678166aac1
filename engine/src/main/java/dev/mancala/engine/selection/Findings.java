package dev.mancala.engine.selection;

import dev.mancala.engine.search.SearchResult;
import java.util.function.Consumer;

/** The best that successive searches have found of one position. A shallower search adds nothing, and a proof stays. */
final class Findings {
    private final Consumer<SearchResult> progress;
    private SearchResult best = SearchResult.NOTHING;
    private long nodesOfEarlierSearches;

    Findings(Consumer<SearchResult> progress) {
        this.progress = progress;
    }

    SearchResult best() {
        return best;
    }

    /** From a search that is going on. */
    void report(SearchResult found) {
        if (add(found)) {
            progress.accept(best);
        }
    }

    /** From a search that has ended. */
    void finish(SearchResult found) {
        add(found);
        nodesOfEarlierSearches += found.nodes();
    }

    private boolean add(SearchResult found) {
        boolean isNews = found.depth() >= best.depth() && !found.lines().isEmpty();
        best = (isNews ? found.withProofs(best.lines()) : best).withNodes(nodesOfEarlierSearches + found.nodes());
        return isNews;
    }
}
