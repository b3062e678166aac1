package dev.mancala.server.view;

import dev.mancala.rules.Position;
import dev.mancala.rules.board.Hole;
import dev.mancala.rules.narration.Narrator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The seeds on a board at one moment. Each list but the roles has an item for each hole.
 *
 * @param owners seat indexes, which conquest changes
 * @param numbers what each pit's owner calls it, from 1 in sowing order; 0 for a store
 */
public record Layout(List<Integer> seeds, List<Integer> owners, List<Integer> numbers, List<RoleView> roles) {
    /** A pit that is claimed, closed, blocked or a house. The seat is -1 where the role is nobody's. */
    public record RoleView(int pit, String id, int seat, String label) {}

    public static Layout of(Position position, Narrator narrator) {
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
                        .toList(),
                IntStream.range(0, position.rules().board().pits())
                        .boxed()
                        .flatMap(
                                pit -> position
                                        .role(pit)
                                        .map(role -> new RoleView(pit, role.id(), role.seat(), narrator.role(role)))
                                        .stream())
                        .toList());
    }
}
