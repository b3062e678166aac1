package dev.mancala.engine.puzzle;

import dev.mancala.rules.Game;
import dev.mancala.rules.Rules;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A puzzle as a line of a collection: start, mistake, solution, goal, grade and themes, between tabs. */
final class PuzzleText {
    private PuzzleText() {}

    static String write(Puzzle puzzle) {
        return String.join(
                "\t",
                puzzle.game().startPosition().toString(),
                words(puzzle.game().moves().stream()),
                words(puzzle.solution().stream()),
                puzzle.goal().name(),
                puzzle.grade().name(),
                words(puzzle.themes().stream().sorted()));
    }

    static Puzzle read(Rules rules, String line) {
        String[] fields = line.split("\t", -1);
        Game game = Game.from(rules.position(fields[0])).play(fields[1]);
        return new Puzzle(
                game,
                game.play(fields[2]).moves().stream().skip(game.ply()).toList(),
                Puzzle.Goal.valueOf(fields[3]),
                Puzzle.Grade.valueOf(fields[4]),
                Stream.of(fields[5].split(" ")).map(Puzzle.Theme::valueOf).collect(Collectors.toSet()));
    }

    private static String words(Stream<?> items) {
        return items.map(Object::toString).collect(Collectors.joining(" "));
    }
}
