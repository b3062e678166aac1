package dev.mancala.cli.terminal;

import dev.mancala.cli.drawing.Ink;
import dev.mancala.cli.drawing.TextBoard;
import dev.mancala.engine.Hint;
import dev.mancala.rules.Game;
import dev.mancala.rules.InvalidInputException;
import dev.mancala.rules.Move;
import dev.mancala.rules.board.Seat;
import dev.mancala.rules.narration.Narrator;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** One game at a prompt. A line that cannot be used gets a message, and the game goes on. */
public final class TerminalGame {
    static final List<String> COMMANDS = List.of("undo", "redo", "hint", "help", "quit");

    private static final String HELP =
            "Type a move, or your pit's number in sowing order. Or: " + String.join(", ", COMMANDS) + ".";

    private final Set<Integer> people;
    private final Opponent opponent;
    private final PrintWriter out;
    private final PrintWriter err;
    private final Ink ink = Ink.forTerminal();

    private final Deque<Game> past = new ArrayDeque<>();
    private final Deque<Game> undone = new ArrayDeque<>();
    private final Deque<String> typedAhead = new ArrayDeque<>();
    private Game game;

    /** The people are players, numbered as in {@link Game#playerAt}; the opponent plays for the rest. */
    public TerminalGame(Game game, Set<Integer> people, Opponent opponent, PrintWriter out, PrintWriter err) {
        this.game = game;
        this.people = people;
        this.opponent = opponent;
        this.out = out;
        this.err = err;
    }

    public void play(Prompt prompt) throws IOException {
        out.println(ink.bold(game.rules().variant().name()) + ". " + HELP);
        drawBoard();
        game.position()
                .outcome()
                .ifPresent(outcome -> out.println(
                        narrator().ending(outcome) + " " + narrator().result(game.position())));
        while (!game.isOver() && !out.checkError()) {
            if (!people.contains(game.playerToMove())) {
                advance(opponent.level().choose(game, opponent.seed()));
            } else if (typedAhead.isEmpty()) {
                String line = prompt.ask(question()).orElse("quit");
                typedAhead.addAll(game.rules().split(line));
            } else if (!obey(typedAhead.remove())) {
                out.println("Stopped at " + game.position());
                break;
            }
        }
        if (game.ply() > 0) {
            out.println("Moves: " + join(game.moves()));
        }
    }

    /** Returns whether to go on. */
    private boolean obey(String word) {
        try {
            switch (word.toLowerCase(Locale.ROOT)) {
                case "quit", "exit" -> {
                    return false;
                }
                case "help", "?" -> out.println(HELP);
                case "hint" -> out.println(Hint.of(game).advice(narrator(), Locale.ENGLISH));
                case "undo" -> travel(past, undone, "There is no move of yours to undo.");
                case "redo" -> travel(undone, past, "There is nothing to redo.");
                default -> {
                    Game before = game;
                    advance(game.position().move(word));
                    past.push(before);
                    undone.clear();
                }
            }
        } catch (InvalidInputException e) {
            err.println(e.getMessage());
        }
        return true;
    }

    private void travel(Deque<Game> from, Deque<Game> to, String refusal) {
        if (from.isEmpty()) {
            throw new InvalidInputException(refusal);
        }
        to.push(game);
        game = from.pop();
        drawBoard();
    }

    private void advance(Move move) {
        Narrator narrator = narrator();
        game = game.play(move);
        out.println("\n" + narrator.tell(game.lastPlay()));
        drawBoard();
    }

    private String question() {
        String who = people.size() == 1
                ? "Your move"
                : narrator().name(game.position().turn()) + " to move";
        return who + " (" + join(game.position().legalMoves()) + "): ";
    }

    private void drawBoard() {
        out.println(new TextBoard(ink, viewer()).draw(game.position()));
    }

    private Narrator narrator() {
        Narrator narrator = Narrator.of(game.rules(), Locale.ENGLISH);
        return people.size() == 1 ? narrator.addressing(viewer()) : narrator;
    }

    private int viewer() {
        return people.size() == 1 ? game.seatOf(people.iterator().next()) : Seat.SOUTH;
    }

    private static String join(List<Move> moves) {
        return moves.stream().map(Move::toString).collect(Collectors.joining(" "));
    }
}
