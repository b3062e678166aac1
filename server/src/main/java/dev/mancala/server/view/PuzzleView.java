package dev.mancala.server.view;

import dev.mancala.engine.puzzle.Puzzle;
import dev.mancala.rules.Game;
import dev.mancala.rules.Move;
import java.util.List;
import java.util.Locale;

/** A puzzle, with its solution: nothing is at stake but one's own streak. */
public record PuzzleView(
        String id,
        String variant,
        String rules,
        String position,
        String mistake,
        int player,
        List<String> solution,
        String goal,
        String grade,
        List<String> themes) {

    public static PuzzleView of(Puzzle puzzle) {
        Game game = puzzle.game();
        return new PuzzleView(
                puzzle.id(),
                game.rules().variant().id(),
                game.rules().toString(),
                game.startPosition().toString(),
                game.moves().get(0).toString(),
                game.playerToMove(),
                puzzle.solution().stream().map(Move::toString).toList(),
                id(puzzle.goal()),
                id(puzzle.grade()),
                puzzle.themes().stream().sorted().map(PuzzleView::id).toList());
    }

    private static String id(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
