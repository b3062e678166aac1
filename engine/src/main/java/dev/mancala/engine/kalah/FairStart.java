package dev.mancala.engine.kalah;

import dev.mancala.engine.exact.Effort;
import dev.mancala.rules.Game;
import dev.mancala.rules.Position;
import dev.mancala.rules.Rules;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Set-ups in which neither player can force a win: the usual one, with a seed or two moved alike in both rows. */
public final class FairStart {
    private FairStart() {}

    /** One from the book if there is one, and otherwise the first that the search proves. */
    public static Optional<Position> find(Rules rules, SolverTables tables, Effort effort) {
        List<Position> candidates = candidates(rules);
        KalahSolver play = new KalahSolver(tables, effort);
        return Stream.concat(
                        candidates.stream()
                                .filter(start -> play.fromBook(Game.from(start)).isPresent()),
                        candidates.stream())
                .filter(start -> play.isDraw(Game.from(start)))
                .findFirst();
    }

    /** Those nearest the usual start first. */
    static List<Position> candidates(Rules rules) {
        String start = rules.start().toString();
        Set<List<Integer>> rows = new LinkedHashSet<>();
        rows.add(rules.start().pits().subList(0, rules.board().pits() / 2));
        for (int moved = 0; moved < 2; moved++) {
            List.copyOf(rows).forEach(row -> rows.addAll(withASeedMoved(row)));
        }
        return rows.stream()
                .map(row -> row.stream().map(seeds -> seeds + "-").collect(Collectors.joining()))
                .map(row -> rules.position(row + row + start.substring(start.lastIndexOf("0-0-S"))))
                .toList();
    }

    private static List<List<Integer>> withASeedMoved(List<Integer> row) {
        List<List<Integer>> rows = new ArrayList<>();
        for (int from = 0; from < row.size(); from++) {
            for (int to = 0; to < row.size() && row.get(from) > 0; to++) {
                List<Integer> changed = new ArrayList<>(row);
                changed.set(from, changed.get(from) - 1);
                changed.set(to, changed.get(to) + 1);
                rows.add(changed);
            }
        }
        return rows;
    }
}
