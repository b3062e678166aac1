package dev.mancala.cli.match;

import dev.mancala.rules.Game;
import dev.mancala.rules.Limits;
import dev.mancala.rules.Rules;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/** Games between two players, who take turns to open. */
public record Match(Rules rules, Player first, Player second) {
    /** Returns the first player's results, which it also reports after each game. */
    public Tally play(int games, long seed, Consumer<Tally> progress) {
        SplittableRandom seeds = new SplittableRandom(seed);
        Tally tally = new Tally(0, 0, 0);
        for (int number = 0; number < games; number++) {
            int firstPlayer = number % 2;
            Game game = playOut(firstPlayer, seeds.nextLong(), seeds.nextLong());
            // A game cut off at the limit on moves counts as a draw.
            tally = game.position()
                    .outcome()
                    .filter(outcome -> !outcome.isDraw())
                    .map(outcome -> outcome.winners().contains(game.seatOf(firstPlayer)) ? Tally.WIN : Tally.LOSS)
                    .orElse(Tally.DRAW)
                    .plus(tally);
            progress.accept(tally);
        }
        return tally;
    }

    private Game playOut(int firstPlayer, long firstSeed, long secondSeed) {
        Game game = Game.start(rules);
        while (!game.isOver() && game.ply() < Limits.MOVES_IN_A_GAME) {
            game = game.play(
                    game.playerToMove() == firstPlayer
                            ? first.choose(game, firstSeed)
                            : second.choose(game, secondSeed));
        }
        return game;
    }
}
