package dev.mancala.server.view;

import dev.mancala.rules.Game;
import dev.mancala.rules.record.GameRecord;
import dev.mancala.rules.record.Variation;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A record, as the analysis board holds it.
 *
 * @param players their names, by the seats that they began in; empty where none is recorded
 */
public record RecordView(String rules, String position, Map<String, String> tags, List<String> players, Line line) {
    public record Line(String comment, List<Entry> entries) {}

    public record Entry(String move, String glyph, String comment, List<Line> variations) {}

    public static RecordView of(GameRecord record) {
        Game game = record.game();
        return new RecordView(
                game.rules().toString(),
                game.startPosition().toString(),
                record.tags(),
                IntStream.range(0, game.rules().board().seats().size())
                        .mapToObj(seat -> record.player(seat).orElse(""))
                        .toList(),
                line(record.mainLine()));
    }

    private static Line line(Variation variation) {
        return new Line(
                variation.comment(),
                variation.entries().stream()
                        .map(entry -> new Entry(
                                entry.move().toString(),
                                entry.glyph(),
                                entry.comment(),
                                entry.variations().stream()
                                        .map(RecordView::line)
                                        .toList()))
                        .toList());
    }
}
