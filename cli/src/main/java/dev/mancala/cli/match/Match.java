package dev.mancala.cli.match;

import dev.mancala.rules.Game;
import dev.mancala.rules.Limits;
import dev.mancala.rules.Rules;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/** Games in which the first player takes each seat in turn, and the second takes all the others. */
public record Match(Rules rules, Player first, Player second) {
    /** Returns the first player's results, which it also reports after each game. */
    public Tally play(int games, long seed, Consumer<Tally> progress) {
        SplittableRandom seeds = new SplittableRandom(seed);
        Tally tally = new Tally(0, 0, 0);
        for (int number = 0; number < games; number++) {
            int firstPlayer = number % rules.board().seats().size();
            Game game = playOut(firstPlayer, seeds.nextLong(), seeds.nextLong());
            tally = tally.plus(result(game, firstPlayer));
            progress.accept(tally);
        }
        return tally;
    }

    /** A shared first place is a draw, and so is a game cut off at the limit on moves. */
    private static Tally result(Game game, int player) {
        return game.position()
                .outcome()
                .map(outcome -> !outcome.winners().contains(game.seatOf(player))
                        ? Tally.LOSS
                        : outcome.isDraw() ? Tally.DRAW : Tally.WIN)
                .orElse(Tally.DRAW);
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
