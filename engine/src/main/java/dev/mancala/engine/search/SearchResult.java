package dev.mancala.engine.search;

import java.util.Comparator;
import java.util.List;

/** What a search has found: its lines, best first. */
public record SearchResult(int depth, long nodes, List<ScoredLine> lines) {
    public static final SearchResult NOTHING = new SearchResult(0, 0, List.of());

    public boolean isProven() {
        return !lines.isEmpty() && lines.stream().allMatch(ScoredLine::exact);
    }

    /** These lines, with each estimate replaced by the proof of its move, if there is one among those given. */
    public SearchResult withProofs(List<ScoredLine> others) {
        List<ScoredLine> merged = lines.stream()
                .map(line -> others.stream()
                        .filter(other ->
                                other.exact() && !line.exact() && other.move().equals(line.move()))
                        .findAny()
                        .orElse(line))
                .toList();
        return merged.equals(lines)
                ? this
                : new SearchResult(
                        depth,
                        nodes,
                        merged.stream()
                                .sorted(Comparator.comparingDouble(ScoredLine::score)
                                        .reversed())
                                .toList());
    }

    public SearchResult withNodes(long total) {
        return new SearchResult(depth, total, lines);
    }
}
