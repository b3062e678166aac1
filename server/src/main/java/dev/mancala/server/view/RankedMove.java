package dev.mancala.server.view;

import dev.mancala.engine.Analysis;
import dev.mancala.rules.Move;
import java.util.List;

/** A move, the mover's final lead after it, and the best play that begins with it. */
public record RankedMove(String move, double score, boolean exact, List<String> line) {
    public static List<RankedMove> of(Analysis analysis, int longestLine) {
        return analysis.lines().stream()
                .map(line -> new RankedMove(
                        line.move().toString(),
                        line.score(),
                        line.exact(),
                        line.moves().stream()
                                .limit(longestLine)
                                .map(Move::toString)
                                .toList()))
                .toList();
    }
}
