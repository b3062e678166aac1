package dev.mancala.engine;

import dev.mancala.rules.Game;
import dev.mancala.rules.Move;
import dev.mancala.rules.Position;
import java.util.HashMap;
import java.util.Map;

/** Plain minimax by the readable rules, with nothing pruned. It is what the solver is held to. */
public final class Minimax {
    private final Map<String, Integer> known = new HashMap<>();

    /** The final lead of the player to move. */
    public int margin(Game game) {
        Position position = game.position();
        int lead = position.stores().get(position.turn()) - position.stores().get(1 - position.turn());
        if (game.isOver()) {
            return lead;
        }
        boolean swapMayCome = !position.marks().getOrDefault("pie", "closed").equals("closed");
        String key = position.pits() + " " + position.turn() + position.marks() + (swapMayCome ? lead : "");
        if (!known.containsKey(key)) {
            int best = position.legalMoves().stream()
                    .mapToInt(move -> after(game, move))
                    .max()
                    .orElseThrow();
            known.put(key, best - lead);
        }
        return lead + known.get(key);
    }

    public int after(Game game, Move move) {
        Game next = game.play(move);
        return next.playerToMove() == game.playerToMove() ? margin(next) : -margin(next);
    }
}
