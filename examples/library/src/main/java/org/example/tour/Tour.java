package org.example.tour;

import dev.mancala.engine.Analysis;
import dev.mancala.engine.Budget;
import dev.mancala.engine.Level;
import dev.mancala.engine.Solution;
import dev.mancala.engine.Solver;
import dev.mancala.rules.Game;
import dev.mancala.rules.Rules;
import dev.mancala.rules.Variants;
import dev.mancala.rules.narration.Narrator;
import java.util.Locale;

/** Plays a game, asks for a best move, solves a position and defines a variant. */
public final class Tour {
    private Tour() {}

    public static void main(String[] arguments) {
        play(Rules.parse("oware"));

        Game kalah = Game.start(Rules.parse("kalah")).play("C");
        System.out.println(Narrator.of(kalah.rules(), Locale.FRENCH).caption(kalah.lastPlay()));
        Analysis analysis = Analysis.of(kalah, Budget.unlimited().depth(10));
        System.out.println("Best move: " + analysis.lines().get(0).move());

        Solution solution =
                Solver.cold(1, 256 << 20).solve(Game.start(Rules.parse("kalah:seeds=3")), Budget.unlimited());
        System.out.println("With three seeds, South wins by " + solution.margin());

        Variants.register(Fives.VARIANT);
        Game fives = Game.start(Rules.parse("fives")).play("A");
        System.out.println(Narrator.of(fives.rules(), Locale.ENGLISH).caption(fives.lastPlay()));
        play(fives.rules());
    }

    /** Level 7 against level 1. The same seed gives the same game. */
    private static void play(Rules rules) {
        Game game = Game.start(rules);
        while (!game.isOver()) {
            game = game.play(Level.of(game.playerToMove() == 0 ? 7 : 1).choose(game, 1));
        }
        System.out.println(rules.variant().name() + ": "
                + Narrator.of(rules, Locale.ENGLISH).result(game.position()));
    }
}
