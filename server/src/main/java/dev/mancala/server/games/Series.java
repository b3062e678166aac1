package dev.mancala.server.games;

import dev.mancala.rules.Game;
import dev.mancala.rules.Outcome;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * What a game shares with its rematches.
 *
 * @param players in the seats that they began this game in
 * @param draws in the earlier games
 */
public record Series(String creator, Opening opening, List<Player> players, int draws) {
    public Series {
        players = List.copyOf(players);
    }

    /** The tally with this game counted, if it is over. */
    public Series counting(Game game) {
        Optional<Outcome> outcome = game.position().outcome();
        if (outcome.isEmpty()) {
            return this;
        }
        if (outcome.get().isDraw()) {
            return new Series(creator, opening, players, draws + 1);
        }
        List<Player> counted = new ArrayList<>(players);
        int winner = game.playerAt(outcome.get().winners().get(0));
        counted.set(winner, players.get(winner).withWin());
        return new Series(creator, opening, counted, draws);
    }

    /** The series as the game after this one begins it. */
    Series after(Game game) {
        Series counted = counting(game);
        List<Player> scored = IntStream.range(0, players.size())
                .mapToObj(player -> counted.players
                        .get(player)
                        .having(game.position().scores().get(game.seatOf(player))))
                .toList();
        return new Series(creator, opening, scored, counted.draws).openedBy(1);
    }

    /** Everyone moves round, so that the player in this seat takes the first. */
    public Series openedBy(int seat) {
        List<Player> moved = new ArrayList<>(players);
        Collections.rotate(moved, -seat);
        return new Series(creator, opening, moved, draws);
    }
}
