package dev.mancala.cli.match;

import dev.mancala.rules.Event;
import dev.mancala.rules.Game;
import dev.mancala.rules.Reason;
import dev.mancala.rules.Rules;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes a match's games as OGN records. */
public record Scoresheet(Match match) {
    private static final int WIDTH = 79;

    public String of(Bout bout) {
        Game game = bout.game();
        Map<String, String> tags = new LinkedHashMap<>();
        String name = game.rules().variant().name();
        tags.put("Variant", game.rules().equals(Rules.parse("Abapa")) ? name + " Abapa" : name);
        tags.put("Event", "Match");
        tags.put("Site", "?");
        tags.put("Date", LocalDate.now(ZoneId.systemDefault()).toString().replace('-', '.'));
        tags.put("Round", Integer.toString(bout.number() + 1));
        for (int seat = 0; seat < match.seats(); seat++) {
            String id = game.rules().board().seats().get(seat).id();
            tags.put(
                    id.substring(0, 1).toUpperCase(Locale.ROOT) + id.substring(1),
                    (seat == bout.firstPlayer() ? match.first() : match.second()).name());
        }
        tags.put("Result", result(game));
        tags.put("Rules", game.rules().toString());
        if (!bout.forfeit().isEmpty()) {
            tags.put("Termination", "forfeit: " + bout.forfeit());
        }
        StringBuilder text = new StringBuilder();
        tags.forEach((tag, value) -> text.append("[%s \"%s\"]\n"
                .formatted(tag, value.replaceAll("[\\\\\"]", "\\\\$0").replaceAll("\\R", " "))));
        return text + "\n" + (game.ply() == 0 ? "" : wrapped(tokens(game)) + "\n\n");
    }

    private static List<String> tokens(Game game) {
        Deque<String> tokens = new ArrayDeque<>(game.isOver() ? List.of(result(game)) : List.of());
        for (Game after = game; after.ply() > 0; ) {
            Game before = after.at(after.ply() - 1);
            int seat = before.position().turn();
            int gain = stores(after).get(seat) - before.position().stores().get(seat);
            tokens.addFirst(after.lastPlay().move() + (gain > 0 ? "+" + gain : ""));
            if (before.ply() % 2 == 0) {
                tokens.addFirst(before.ply() / 2 + 1 + ".");
            }
            after = before;
        }
        return List.copyOf(tokens);
    }

    private static String result(Game game) {
        return !game.isOver()
                ? "*"
                : (game.rules().isScored() ? stores(game) : wins(game))
                        .stream().map(String::valueOf).collect(Collectors.joining("-"));
    }

    private static List<Integer> wins(Game game) {
        List<Integer> winners = game.position().outcome().orElseThrow().winners();
        return IntStream.range(0, game.position().stores().size())
                .mapToObj(seat -> winners.contains(seat) ? 1 : 0)
                .toList();
    }

    /** The format leaves out the sweep that follows a majority. */
    private static List<Integer> stores(Game game) {
        List<Integer> stores = new ArrayList<>(game.position().stores());
        if (game.position()
                .outcome()
                .filter(outcome -> outcome.reason().equals(Reason.MAJORITY))
                .isPresent()) {
            game.lastPlay()
                    .all(Event.Kind.SWEEP)
                    .forEach(sweep -> stores.set(sweep.seat(), stores.get(sweep.seat()) - sweep.seeds()));
        }
        return stores;
    }

    private static String wrapped(List<String> tokens) {
        return String.join(" ", tokens)
                .replaceAll("(\\S.{0," + (WIDTH - 1) + "})(?: |$)", "$1\n")
                .strip();
    }
}
