package dev.mancala.app.games;

import java.util.Locale;
import java.util.Optional;

/** Whoever is behind a request. */
public interface Visitor {
    /** The name by which games know them. */
    String browser();

    Locale locale();

    /** Letters for a game's id, always the same for this visitor and key, that nobody else can foresee. */
    String gameId(String key);

    /** For the open seats of a game that this visitor is making. */
    Invitation invite(String gameId);

    /** The secret that gives a seat. Only the game's creator can work it out. */
    Optional<String> reveal(String gameId, Invitation invitation);
}
