package dev.mancala.engine.review;

import dev.mancala.rules.Event;
import dev.mancala.rules.Game;
import dev.mancala.rules.Move;
import dev.mancala.rules.Play;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/**
 * What a line of play does for its first mover, up to the end of their next turn.
 *
 * @param extraTurns earned in this turn
 * @param captured in this turn
 * @param conceded captured by the others before the next turn
 * @param prepared captured in the next turn
 */
public record LineEffects(int extraTurns, int captured, int conceded, int prepared) {
    public static LineEffects of(Game game, List<Move> line) {
        int seat = game.position().turn();
        List<Play> plays = new ArrayList<>();
        Game ahead = game;
        for (Move move : line) {
            ahead = ahead.play(move);
            plays.add(ahead.lastPlay());
        }
        int replies = endOfRun(plays, 0, play -> play.seat() == seat);
        int again = endOfRun(plays, replies, play -> play.seat() != seat);
        int end = endOfRun(plays, again, play -> play.seat() == seat);
        return new LineEffects(
                (int) plays.subList(0, replies).stream()
                        .filter(play -> play.has(Event.Kind.EXTRA_TURN))
                        .count(),
                captured(plays.subList(0, replies), taker -> taker == seat),
                captured(plays.subList(0, again), taker -> taker != seat),
                captured(plays.subList(again, end), taker -> taker == seat));
    }

    private static int endOfRun(List<Play> plays, int from, Predicate<Play> belongs) {
        return from + (int) plays.stream().skip(from).takeWhile(belongs).count();
    }

    private static int captured(List<Play> plays, IntPredicate by) {
        return plays.stream()
                .flatMap(play -> play.all(Event.Kind.CAPTURE))
                .filter(event -> by.test(event.seat()))
                .mapToInt(Event::seeds)
                .sum();
    }
}
