package dev.mancala.server.view;

import dev.mancala.rules.Play;
import dev.mancala.rules.Rules;
import dev.mancala.rules.narration.Narrator;
import java.util.Locale;

/** A move that the library played, to be drawn as an example. */
public record Picture(BoardView board, Layout before, Layout after, Trail trail, String caption) {
    public static Picture of(Play play, Locale locale) {
        Rules rules = play.before().rules();
        Narrator narrator = Narrator.of(rules, locale).addressing(0);
        return new Picture(
                BoardView.of(rules.board()),
                Layout.of(play.before(), narrator),
                Layout.of(play.after(), narrator),
                Trail.of(play),
                narrator.tell(play));
    }
}
