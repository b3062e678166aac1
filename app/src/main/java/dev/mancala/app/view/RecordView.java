package dev.mancala.app.view;

import dev.mancala.app.json.Json;
import dev.mancala.app.json.JsonObject;
import dev.mancala.rules.Game;
import dev.mancala.rules.record.GameRecord;
import dev.mancala.rules.record.Variation;
import java.util.stream.IntStream;

/** A record, as the analysis board holds it. */
public final class RecordView {
    private RecordView() {}

    public static JsonObject of(GameRecord record) {
        Game game = record.game();
        return Json.object()
                .put("rules", game.rules().toString())
                .put("position", game.startPosition().toString())
                .put("tags", record.tags())
                .put(
                        "players",
                        IntStream.range(0, game.rules().board().seats().size())
                                .mapToObj(seat -> record.player(seat).orElse(""))
                                .toList())
                .put("line", line(record.mainLine()));
    }

    private static JsonObject line(Variation variation) {
        return Json.object()
                .put("comment", variation.comment())
                .put(
                        "entries",
                        variation.entries(),
                        entry -> Json.object()
                                .put("move", entry.move().toString())
                                .put("glyph", entry.glyph())
                                .put("comment", entry.comment())
                                .put("variations", entry.variations(), RecordView::line));
    }
}
