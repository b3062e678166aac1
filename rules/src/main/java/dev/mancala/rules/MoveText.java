package dev.mancala.rules;

import dev.mancala.rules.board.Territory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The notation of moves and of lists of moves. */
final class MoveText {
    private static final Pattern SEPARATOR = Pattern.compile("[\\s,]+");

    private MoveText() {}

    static Move read(Position position, String text) {
        Move[] moves = position.rules().referee().moves;
        Territory territory = position.territory();
        int seat = position.turn();
        OptionalInt number = WholeNumber.read(text, 1, territory.size(seat));
        if (number.isPresent()) {
            return moves[territory.pit(seat, number.getAsInt() - 1)];
        }
        // The mover's own pit wins over the exact letter case, since the other could not be meant.
        return Arrays.stream(moves)
                .filter(move -> move.toString().equalsIgnoreCase(text))
                .max(Comparator.comparing((Move move) -> !move.isWord() && territory.owner(move.pit()) == seat)
                        .thenComparing(move -> move.toString().equals(text)))
                .orElseThrow(() -> new IllegalMoveException(
                        "%s is not a move. %s".formatted(InvalidInputException.quote(text), choices(position))));
    }

    static Game playAll(Game start, String list) {
        Game game = start;
        for (String token :
                SEPARATOR.splitAsStream(list).filter(token -> !token.isEmpty()).toList()) {
            try {
                List<Move> run = runTogether(game.rules(), token);
                for (Move move : run.isEmpty() ? List.of(read(game.position(), token)) : run) {
                    game = game.play(move);
                }
            } catch (IllegalMoveException e) {
                throw new IllegalMoveException("Move " + (game.ply() - start.ply() + 1) + ": " + e.getMessage());
            }
        }
        return game;
    }

    /** Ends a refusal by saying what would do. */
    static String choices(Position position) {
        return position.isOver()
                ? "The game is over."
                : position.legalMoves().stream()
                        .map(Move::toString)
                        .collect(Collectors.joining(" ", "Legal moves: ", "."));
    }

    /** The one-letter moves in a word such as {@code FfEaD}, in their exact case; none if it is anything else. */
    private static List<Move> runTogether(Rules rules, String token) {
        List<Move> run = new ArrayList<>();
        for (int i = 0; token.length() > 1 && i < token.length(); i++) {
            String letter = token.substring(i, i + 1);
            Optional<Move> move = Arrays.stream(rules.referee().moves)
                    .filter(m -> m.toString().equals(letter))
                    .findAny();
            if (move.isEmpty()) {
                return List.of();
            }
            run.add(move.get());
        }
        return run;
    }
}
