package dev.mancala.server.view;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.mancala.server.games.Sitting;
import dev.mancala.server.visitors.Visitor;
import java.time.Duration;
import java.util.Locale;

/** A game that has just changed, as JSON. The mover's reply and socket share one text, and all who watch another. */
public final class GameText {
    private static final int MOST_LETTERS = 2 << 20;

    // Short, since a running clock is part of the text.
    private static final Duration FRESH = Duration.ofMillis(100);

    private record Key(String game, long revision, String browser, Locale locale) {}

    private static final Cache<Key, String> RECENT = Caffeine.newBuilder()
            .executor(Runnable::run)
            .expireAfterWrite(FRESH)
            .maximumWeight(MOST_LETTERS)
            .weigher((Key key, String text) -> text.length())
            .build();

    private GameText() {}

    public static String of(Sitting sitting, Visitor visitor) {
        String browser = visitor.browser();
        boolean known = sitting.seats(browser) || sitting.series().creator().equals(browser);
        return RECENT.get(
                new Key(sitting.id(), sitting.revision(), known ? browser : "", visitor.locale()),
                key -> Json.write(GameView.of(sitting, sitting.game(), visitor)));
    }
}
