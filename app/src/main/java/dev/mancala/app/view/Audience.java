package dev.mancala.app.view;

import dev.mancala.rules.Game;
import dev.mancala.rules.Outcome;
import dev.mancala.rules.narration.Narrator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;

/** Whoever a game is shown to, and what they call its players. */
public interface Audience {
    Locale locale();

    /** Names the players as they sit at this stage. */
    Narrator narrator(Game stage);

    /** By seat. */
    List<PlayerView> players(Game stage);

    /** How the game had ended by this stage, which need not have been on the board. */
    default Optional<Outcome> outcome(Game stage) {
        return stage.position().outcome();
    }

    /** The seat that ended the game off the board, at this stage. */
    default OptionalInt endedBy(Game stage) {
        return OptionalInt.empty();
    }
}
