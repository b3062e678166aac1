package dev.mancala.server.view;

import dev.mancala.rules.Move;
import dev.mancala.rules.Outcome;
import dev.mancala.rules.Position;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where a game stands. */
public record State(
        String rules,
        String position,
        List<Integer> pits,
        List<Integer> stores,
        int turn,
        List<String> legal,
        boolean over,
        List<Integer> winners,
        @Nullable String reason) {

    public static State of(Position position) {
        return of(position, position.outcome());
    }

    static State of(Position position, Optional<Outcome> outcome) {
        return new State(
                position.rules().toString(),
                position.toString(),
                position.pits(),
                position.stores(),
                position.turn(),
                outcome.isPresent()
                        ? List.of()
                        : position.legalMoves().stream().map(Move::toString).toList(),
                outcome.isPresent(),
                outcome.map(Outcome::winners).orElse(List.of()),
                outcome.map(ended -> ended.reason().id()).orElse(null));
    }
}
