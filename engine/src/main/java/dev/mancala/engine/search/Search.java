package dev.mancala.engine.search;

import java.util.function.Consumer;

/** A way to find the best moves of a position that is not over. */
public interface Search {
    /** Tells its progress on the calling thread, after each depth or proof. */
    SearchResult run(Query query, Consumer<SearchResult> progress);
}
