package dev.mancala.bench;

import dev.mancala.engine.Budget;
import dev.mancala.engine.Level;
import dev.mancala.engine.Solver;
import dev.mancala.rules.Game;
import dev.mancala.rules.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Times level 10's moves under each of the given rules, and has a solver without the book check that none loses a seed. */
public final class PerfectGames {
    private static final int GAMES = 40;
    private static final List<Integer> OPPONENTS = List.of(1, 3, 5, 7, 9);
    private static final int CHECKED_GAMES = 10;

    private PerfectGames() {}

    public static void main(String[] arguments) {
        for (String rules : arguments) {
            List<Double> seconds = new ArrayList<>();
            List<Game> games = IntStream.range(0, GAMES)
                    .mapToObj(n -> play(Rules.parse(rules), n, seconds))
                    .toList();
            Solver judge = Solver.cold(2, 4L << 30);
            int lost = IntStream.range(0, CHECKED_GAMES)
                    .map(n -> seedsLost(games.get(n), n % 2, judge))
                    .sum();
            Collections.sort(seconds);
            System.out.printf(
                    "%s: %d moves in %d games; 99%% within %.2f s, the slowest %.2f s; %d seeds given up in %d games%n",
                    rules,
                    seconds.size(),
                    GAMES,
                    seconds.get(seconds.size() * 99 / 100),
                    Collections.max(seconds),
                    lost,
                    CHECKED_GAMES);
        }
    }

    private static Game play(Rules rules, int number, List<Double> seconds) {
        Level opponent = Level.of(OPPONENTS.get(number / 2 % OPPONENTS.size()));
        Game game = Game.start(rules);
        while (!game.isOver()) {
            boolean own = game.playerToMove() == number % 2;
            long began = System.nanoTime();
            game = game.play((own ? Level.of(10) : opponent).choose(game, number));
            if (own) {
                seconds.add((System.nanoTime() - began) / 1e9);
            }
        }
        return game;
    }

    /** From the end backwards, so that each proof leans on the one before. */
    private static int seedsLost(Game game, int player, Solver judge) {
        int lost = 0;
        for (int ply = game.ply() - 1; ply >= 0; ply--) {
            if (game.at(ply).playerToMove() == player) {
                lost += margin(game.at(ply), player, judge) - margin(game.at(ply + 1), player, judge);
            }
        }
        return lost;
    }

    private static int margin(Game game, int player, Solver judge) {
        int margin = judge.solve(game, Budget.unlimited()).margin();
        return game.playerToMove() == player ? margin : -margin;
    }
}
