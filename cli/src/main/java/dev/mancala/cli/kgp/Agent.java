package dev.mancala.cli.kgp;

import dev.mancala.engine.Analysis;
import dev.mancala.engine.Budget;
import dev.mancala.engine.Engine;
import dev.mancala.engine.Oracle;
import dev.mancala.rules.Game;
import dev.mancala.rules.InvalidInputException;
import dev.mancala.rules.Rules;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.regex.Pattern;

/** Who the client says it is, and how it chooses its moves. */
public record Agent(String name, String token, Duration moveTime, Oracle oracle) {
    private static final Pattern BOARD = Pattern.compile("<[0-9]{1,4}(?:,[0-9]{1,9})++>");
    private static final int LONGEST_TEXT = 1_000;

    public Agent {
        if (name.length() > LONGEST_TEXT || token.length() > LONGEST_TEXT) {
            throw new InvalidInputException("A name or a token may have at most " + LONGEST_TEXT + " characters.");
        }
    }

    /**
     * Reads {@code <pits,store,store,south...,north...>}. The server's rules are our usual ones, except that it ends the
     * game at a majority, which never changes the winner.
     */
    static Game read(String board) {
        List<String> fields = BOARD.matcher(board).matches()
                ? List.of(board.substring(1, board.length() - 1).split(",", -1))
                : List.of();
        if (fields.isEmpty() || fields.size() != 3 + 2 * Integer.parseInt(fields.get(0))) {
            throw new InvalidInputException(InvalidInputException.quote(board) + " is not a board.");
        }
        return Game.from(Rules.parse("kalah:pits=" + fields.get(0))
                .position(String.join("-", fields.subList(3, fields.size())) + "-" + fields.get(1) + "-" + fields.get(2)
                        + "-S"));
    }

    /** Offers a pit, counted from 1, at once; and another whenever it changes its mind. Returns the last. */
    int choose(Game game, BooleanSupplier closed, IntConsumer offer) {
        Engine engine = Engine.of(1, 0, oracle);
        Budget budget = Budget.unlimited().time(moveTime).until(closed);
        Consumer<Analysis> progress = found -> offer.accept(pit(found));
        progress.accept(engine.think(game, budget.depth(2), 1, found -> {}));
        return pit(engine.think(game, budget, 1, progress));
    }

    private static int pit(Analysis found) {
        return found.lines().get(0).move().pit() + 1;
    }
}
