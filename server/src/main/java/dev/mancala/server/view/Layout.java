package dev.mancala.server.view;

import dev.mancala.rules.Position;
import dev.mancala.rules.board.Hole;
import java.util.List;

/**
 * The seeds on a board at one moment. Each list has an item for each hole.
 *
 * @param owners seat indexes, which conquest changes
 * @param numbers what each pit's owner calls it, from 1 in sowing order; 0 for a store
 */
public record Layout(List<Integer> seeds, List<Integer> owners, List<Integer> numbers) {
    public static Layout of(Position position) {
        List<Hole> holes = position.rules().board().holes();
        return new Layout(
                holes.stream().map(hole -> position.seeds(hole.index())).toList(),
                holes.stream()
                        .map(hole -> hole.isStore()
                                ? hole.owner()
                                : position.territory().owner(hole.index()))
                        .toList(),
                holes.stream()
                        .map(hole -> hole.isStore() ? 0 : position.territory().number(hole.index()))
                        .toList());
    }
}
