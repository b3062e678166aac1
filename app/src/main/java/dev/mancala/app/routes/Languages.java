package dev.mancala.app.routes;

import dev.mancala.rules.Catalogue;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Which of our languages a browser wants. */
public final class Languages {
    private static final List<Locale> OURS = Stream.concat(Stream.of(Locale.ENGLISH), Catalogue.TRANSLATIONS.stream())
            .toList();

    private Languages() {}

    /** The first that we have, or else English. */
    public static Locale accepted(Stream<Locale> wanted) {
        return wanted.flatMap(locale ->
                        OURS.stream().filter(ours -> ours.getLanguage().equals(locale.getLanguage())))
                .findFirst()
                .orElse(Locale.ENGLISH);
    }
}
