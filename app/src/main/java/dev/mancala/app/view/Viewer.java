package dev.mancala.app.view;

import dev.mancala.app.games.Player;
import dev.mancala.app.games.Series;
import dev.mancala.app.games.Sitting;
import dev.mancala.engine.Level;
import dev.mancala.rules.Game;
import dev.mancala.rules.Outcome;
import dev.mancala.rules.narration.Narrator;
import dev.mancala.rules.record.GameRecord;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** One browser looking at one game, and the words in which it is told of it. */
public record Viewer(Sitting sitting, String browser, Locale locale) implements Audience {
    /** A viewer with exactly one seat is "you". */
    @Override
    public Narrator narrator(Game stage) {
        List<Player> seated = seated(sitting.series(), stage);
        Narrator narrator = Narrator.of(stage.rules(), locale)
                .calling(seated.stream().map(this::name).toList());
        int[] own = IntStream.range(0, seated.size())
                .filter(seat -> seated.get(seat).isAt(browser))
                .toArray();
        return own.length == 1 ? narrator.addressing(own[0]) : narrator;
    }

    @Override
    public List<PlayerView> players(Game stage) {
        List<Player> seated = seated(sitting.tally(stage), stage);
        return IntStream.range(0, seated.size())
                .mapToObj(seat -> {
                    Player player = seated.get(seat);
                    return new PlayerView(
                            player.number(),
                            name(player),
                            player.level() == null ? null : player.level().number(),
                            player.isAt(browser),
                            stage.position().scores().get(seat),
                            player.wins(),
                            player.lastScore());
                })
                .toList();
    }

    @Override
    public Optional<Outcome> outcome(Game stage) {
        return sitting.outcome(stage);
    }

    @Override
    public OptionalInt endedBy(Game stage) {
        return sitting.ending(stage).stream()
                .mapToInt(ending -> stage.seatOf(ending.player()))
                .findAny();
    }

    public GameRecord record() {
        Map<String, String> tags = new HashMap<>();
        List<Player> players = sitting.series().players();
        for (int seat = 0; seat < players.size(); seat++) {
            tags.put(GameRecord.playerTag(sitting.game().rules(), seat), name(players.get(seat)));
        }
        if (sitting.ending(sitting.game()).isPresent()) {
            Outcome outcome = sitting.outcome(sitting.game()).orElseThrow();
            // The tags name the players by the seats that they began in, and so must the result.
            List<Integer> winners =
                    outcome.winners().stream().map(sitting.game()::playerAt).toList();
            tags.put("Result", GameRecord.result(new Outcome(winners, outcome.reason()), players.size()));
            tags.put("Termination", outcome.reason().id());
        }
        return GameRecord.of(tags, sitting.game());
    }

    static List<Player> seated(Series series, Game stage) {
        return IntStream.range(0, series.players().size())
                .mapToObj(seat -> series.players().get(stage.playerAt(seat)))
                .toList();
    }

    String name(Player player) {
        if (player.person() != null && !player.person().name().isEmpty()) {
            return player.person().name();
        }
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
