package dev.mancala.rules.guide;

import dev.mancala.rules.Event;
import dev.mancala.rules.Game;
import dev.mancala.rules.Move;
import dev.mancala.rules.Play;
import dev.mancala.rules.Rules;
import dev.mancala.rules.Step;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;

/** Finds a rule page's pictures in random games, so that they follow any options and any size of board. */
final class Illustrator {
    private static final int PATIENCE_FOR_RARE_RULES = 10;
    private static final int IDEAL_DROPS = 4;

    private Illustrator() {}

    /** The clearest example of each step that has one. */
    static Map<Step, Play> find(Rules rules, List<Step> steps, int effort) {
        Map<Step, Play> best = new LinkedHashMap<>();
        Map<Step, Integer> leastClutter = new HashMap<>();
        long wanted = steps.stream().filter(step -> step.example() != null).count();
        Random random = new Random(1);
        Game start = Game.start(rules);
        Game game = start;

        for (int moves = 0;
                wanted > 0 && moves < effort * (best.size() < wanted ? PATIENCE_FOR_RARE_RULES : 1);
                moves++) {
            List<Move> legal = game.position().legalMoves();
            game = game.play(legal.get(random.nextInt(legal.size())));
            Play play = game.lastPlay();
            int clutter = clutter(play);
            for (Step step : steps) {
                Predicate<Play> example = step.example();
                if (example != null
                        && clutter < leastClutter.getOrDefault(step, Integer.MAX_VALUE)
                        && example.test(play)) {
                    best.put(step, play);
                    leastClutter.put(step, clutter);
                }
            }
            if (game.isOver() || play.has(Event.Kind.ROUND_OVER)) {
                game = start;
            }
        }
        return best;
    }

    /** How hard a move is to take in: a short sowing by the near player, with nothing else going on, is best. */
    private static int clutter(Play play) {
        int drops = 0;
        int distractions = 0;
        for (Event event : play.events()) {
            switch (event.kind()) {
                case DROP -> drops++;
                case LIFT, SWEEP -> {}
                case ROUND_OVER -> distractions += 20;
                default -> distractions++;
            }
        }
        int largestHeap = Collections.max(play.before().pits());
        return 3 * Math.abs(drops - IDEAL_DROPS)
                + 6 * distractions
                + Math.max(0, largestHeap - 5)
                + (play.seat() == 0 ? 0 : 40);
    }
}
