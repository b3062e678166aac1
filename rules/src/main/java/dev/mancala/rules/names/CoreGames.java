package dev.mancala.rules.names;

import java.util.List;
import java.util.Map;

/** The five games that the library began with. */
public final class CoreGames {
    /** The questions lead to these, and the bench signature counts only these, so that a new game leaves it alone. */
    public static final List<String> IDS = List.of("kalah", "american", "wari", "oware", "nam-nam");

    /** What is played when no game is named. */
    public static final String DEFAULT = "kalah";

    /** The house rules that make Kalah American Mancala. */
    public static final Map<String, String> AMERICAN_RULES =
            Map.of("capture", "opposite", "origin", "skip", "end", "feeding");

    private CoreGames() {}
}
