package dev.mancala.rules.record;

import dev.mancala.rules.Game;
import dev.mancala.rules.InvalidInputException;
import dev.mancala.rules.Move;
import dev.mancala.rules.Position;
import dev.mancala.rules.Rules;
import dev.mancala.rules.board.Board;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the words of one game's move text as moves, however they are spelled. */
final class MoveReader {
    private static final Pattern SQUARES = Pattern.compile("([a-l][12])[-x]?([a-l][12])");
    private static final Pattern LIKE_A_WORD = Pattern.compile("(?=.*[aeiAEI])(?:[A-Z]?[a-z]+|[A-Z]+)");

    private final Map<String, Move> exact;
    private final boolean tellsCaseApart;

    /** The map has every move of the rules, by its exact name. */
    MoveReader(Map<String, Move> exact, List<Token> tokens) {
        this.exact = exact;
        tellsCaseApart = hasWord(tokens, Character::isUpperCase) && hasWord(tokens, Character::isLowerCase);
    }

    /**
     * Usually one move. Several that are run together must be in their exact letter case.
     *
     * @param numbered whether a move number stands just before the word
     * @param doubt told if the word may not have been meant as it is read
     */
    List<Move> read(Game game, String word, boolean numbered, Consumer<String> doubt) {
        Position position = game.position();
        Move named = exact.get(word);
        if (named != null && (named.isWord() || position.territory().owner(named.pit()) == position.turn())) {
            return List.of(named);
        }
        Matcher squares = SQUARES.matcher(word);
        if (squares.matches() && exact.containsKey("A")) {
            return List.of(fromSquares(game, squares.group(1), squares.group(2)));
        }
        if (word.length() > 1 && word.chars().allMatch(letter -> exact.containsKey(Character.toString(letter)))) {
            return runTogether(game, word, numbered, doubt);
        }
        Move move = position.move(word);
        if (named != null && !named.equals(move) && tellsCaseApart) {
            doubt.accept("That pit is not the mover's, so it was read as " + move + ". Is a move missing?");
        }
        return List.of(move);
    }

    private List<Move> runTogether(Game game, String word, boolean numbered, Consumer<String> doubt) {
        List<Move> run = word.chars()
                .mapToObj(letter -> Objects.requireNonNull(exact.get(Character.toString(letter))))
                .toList();
        if (LIKE_A_WORD.matcher(word).matches() && !(numbered && word.length() == 2)) {
            Game ahead = game;
            for (Move move : run) {
                if (ahead.position().objection(move).isPresent()) {
                    throw new InvalidInputException("That is not a move. A remark belongs between { and }.");
                }
                ahead = ahead.play(move);
            }
            doubt.accept("That was read as " + run.size() + " moves. If it is a remark, put it between { and }.");
        }
        return run;
    }

    /** PlayStrategy names the pit that is emptied, then the one that gets the last seed. */
    private static Move fromSquares(Game game, String from, String to) {
        Rules rules = game.rules();
        Move move = rules.moves().get(pit(rules.board(), from));
        List<Integer> path = game.preview(move).path();
        if (path.isEmpty() || path.get(path.size() - 1) != pit(rules.board(), to)) {
            throw new InvalidInputException("The seeds of " + from + " do not end in " + to + ".");
        }
        return move;
    }

    /** Files run from left to right in both rows, so North's are against the order of sowing. */
    private static int pit(Board board, String square) {
        int file = square.charAt(0) - 'a';
        if (2 * file >= board.pits()) {
            throw new InvalidInputException("This board has no square " + square + ".");
        }
        return square.charAt(1) == '1' ? file : board.pits() - 1 - file;
    }

    private static boolean hasWord(List<Token> tokens, IntPredicate firstLetter) {
        return tokens.stream()
                .anyMatch(token -> token.kind() == Token.Kind.WORD
                        && token.text().length() == 1
                        && firstLetter.test(token.text().charAt(0)));
    }
}
