package dev.mancala.bench;

import dev.mancala.engine.Level;
import dev.mancala.rules.Game;
import dev.mancala.rules.Variant;
import dev.mancala.rules.Variants;

/** Prints the longest that each of the three slowest levels takes over a move, in the first 50 moves of every variant. */
public final class SlowestMove {
    private static final int EVERY_NTH_MOVE_AT_THE_TOP = 25;

    private SlowestMove() {}

    public static void main(String[] args) {
        long[] longest = new long[Level.all().size() + 1];
        String[] where = new String[longest.length];
        for (Variant variant : Variants.all()) {
            for (Game game = Game.start(variant.rules()); !game.isOver() && game.ply() < 50; ) {
                for (int level = 8; level <= (game.ply() % EVERY_NTH_MOVE_AT_THE_TOP == 1 ? 10 : 9); level++) {
                    long began = System.nanoTime();
                    Level.of(level).choose(game, 1);
                    long millis = (System.nanoTime() - began) / 1_000_000;
                    if (millis > longest[level]) {
                        longest[level] = millis;
                        where[level] = variant.id();
                    }
                }
                game = game.play(Level.of(5).choose(game, 1));
            }
        }
        for (int level = 8; level <= 10; level++) {
            System.out.println("level " + level + ": " + longest[level] + " ms, in " + where[level]);
        }
    }
}
