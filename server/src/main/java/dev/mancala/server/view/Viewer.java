package dev.mancala.server.view;

import dev.mancala.engine.Level;
import dev.mancala.rules.Game;
import dev.mancala.rules.narration.Narrator;
import dev.mancala.server.games.Player;
import dev.mancala.server.games.Series;
import dev.mancala.server.games.Sitting;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** One browser looking at one game, and the words in which it is told of it. */
public record Viewer(Sitting sitting, String browser, Locale locale) {
    /** Names the players as they sit at this stage. A viewer with exactly one seat is "you". */
    public Narrator narrator(Game stage) {
        List<Player> seated = seated(sitting.series(), stage);
        Narrator narrator = Narrator.of(stage.rules(), locale)
                .calling(seated.stream().map(this::name).toList());
        int[] own = IntStream.range(0, seated.size())
                .filter(seat -> seated.get(seat).isAt(browser))
                .toArray();
        return own.length == 1 ? narrator.addressing(own[0]) : narrator;
    }

    static List<Player> seated(Series series, Game stage) {
        return IntStream.range(0, series.players().size())
                .mapToObj(seat -> series.players().get(stage.playerAt(seat)))
                .toList();
    }

    String name(Player player) {
        Level level = player.level();
        if (level == null) {
            return sitting.game().rules().variant().words(locale).say("player", Map.of("number", player.number()));
        }
        boolean twins = sitting.series().players().stream()
                        .filter(other -> level.equals(other.level()))
                        .count()
                > 1;
        return level.name(locale) + (twins ? " " + player.number() : "");
    }
}
