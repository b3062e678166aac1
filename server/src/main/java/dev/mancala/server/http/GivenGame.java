package dev.mancala.server.http;

import dev.mancala.rules.Game;
import dev.mancala.rules.Move;
import dev.mancala.rules.Position;
import dev.mancala.rules.Rules;
import dev.mancala.rules.record.GameRecord;
import dev.mancala.rules.record.Variation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Reads a game that a request spells out, and that is not stored. */
final class GivenGame {
    private GivenGame() {}

    /** From the fields {@code rules}, {@code position} and {@code moves}. */
    static Game read(Body body) {
        Game start = Game.from(start(body));
        return body.has("moves") ? start.play(String.join(" ", body.texts("moves"))) : start;
    }

    /** From the fields {@code rules}, {@code position}, {@code tags} and {@code line}. */
    static GameRecord record(Body body) {
        Position start = start(body);
        return GameRecord.of(
                body.has("tags") ? body.namedTexts("tags") : Map.of(),
                start,
                variation(body.object("line", "comment", "entries"), Game.from(start)));
    }

    private static Position start(Body body) {
        Rules rules = Rules.parse(body.text("rules"));
        return body.has("position") ? rules.position(body.text("position")) : rules.start();
    }

    private static Variation variation(Body line, Game from) {
        List<Variation.Entry> entries = new ArrayList<>();
        Game game = from;
        for (Body entry : line.objects("entries", "move", "glyph", "comment", "variations")) {
            Game before = game;
            Move move = before.position().move(entry.text("move"));
            entries.add(new Variation.Entry(
                    move,
                    entry.textOrEmpty("glyph"),
                    entry.textOrEmpty("comment"),
                    entry.objects("variations", "comment", "entries").stream()
                            .map(other -> variation(other, before))
                            .toList()));
            game = before.play(move);
        }
        return new Variation(line.textOrEmpty("comment"), entries);
    }
}
