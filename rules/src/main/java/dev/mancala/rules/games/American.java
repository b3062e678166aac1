package dev.mancala.rules.games;

import dev.mancala.rules.Mechanics;
import dev.mancala.rules.Settings;
import dev.mancala.rules.Variant;
import dev.mancala.rules.names.CoreGames;
import java.util.HashMap;
import java.util.Map;

/** American Mancala, after Astral Castle's "The Mancala Family of Games": Kalah with three house rules fixed. */
final class American {
    static final Variant VARIANT =
            Variant.define("american", Variant.Difficulty.EASY, American::of).withOptions(Sizes.PITS, Sizes.SEEDS);

    private American() {}

    private static Mechanics of(Settings sizes) {
        Map<String, String> chosen = new HashMap<>(sizes.asMap());
        chosen.putAll(CoreGames.AMERICAN_RULES);
        return Kalah.of(Kalah.VARIANT.rules(chosen).settings());
    }
}
