package dev.mancala.rules.record;

import dev.mancala.rules.Game;
import dev.mancala.rules.Rules;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Writes OGN, laid out as Aualé does. */
final class RecordWriter {
    /** Stands for a closing brace inside a comment, where the format has no way to escape one. */
    static final char WIDE_BRACE = '｝';

    /** The game that the format was made for. */
    static final Rules ABAPA = Rules.parse("oware");

    private static final int WIDTH = 79;

    private final StringBuilder text = new StringBuilder();
    private int column;

    private RecordWriter() {}

    static String write(GameRecord record) {
        RecordWriter writer = new RecordWriter();
        Map<String, String> tags = tags(record);
        tags.forEach(writer::tag);
        if (record.game().ply() > 0) {
            writer.text.append('\n');
            writer.moves(record.game().at(0), record.mainLine());
            Results.read(tags.getOrDefault(Tags.RESULT, ""))
                    .filter(result -> !result.equals(Results.UNFINISHED))
                    .ifPresent(writer::token);
            writer.text.append('\n');
        }
        return writer.text.toString();
    }

    /** The usual ones in their order, then the others by name. */
    private static Map<String, String> tags(GameRecord record) {
        Game game = record.game();
        Rules rules = game.rules();
        Map<String, String> tags = new LinkedHashMap<>();
        tags.put(Tags.VARIANT, rules.variant().name() + (rules.equals(ABAPA) ? " Abapa" : ""));
        for (String name : List.of("Event", "Site", "Date", "Round")) {
            tags.put(name, record.tags().getOrDefault(name, Tags.UNKNOWN));
        }
        for (int seat = 0; seat < rules.board().seats().size(); seat++) {
            tags.put(GameRecord.playerTag(rules, seat), record.player(seat).orElse(Tags.UNKNOWN));
        }
        tags.put(
                Tags.RESULT,
                game.isOver() ? Results.of(game) : record.tags().getOrDefault(Tags.RESULT, Results.UNFINISHED));
        Map<String, String> others = new TreeMap<>(record.tags());
        others.keySet().removeAll(Set.of(Tags.POSITION, Tags.INTRODUCTION));
        others.put(Tags.RULES, rules.toString());
        others.put(Tags.FORMAT, Tags.VERSION);
        if (!game.startPosition().equals(rules.start())) {
            others.put(Tags.POSITION, game.startPosition().toString());
        }
        if (!record.mainLine().comment().isBlank()) {
            others.put(Tags.INTRODUCTION, record.mainLine().comment());
        }
        others.forEach(tags::putIfAbsent);
        return tags;
    }

    private void tag(String name, String value) {
        String escaped = value.replaceAll("[\\\\\"]", "\\\\$0").replaceAll("\r\n|[\\p{Cc}\\p{Zl}\\p{Zp}]", " ");
        text.append('[').append(name).append(" \"").append(escaped).append("\"]\n");
    }

    private void moves(Game from, Variation variation) {
        Game game = from;
        boolean interrupted = true;
        for (Variation.Entry entry : variation.entries()) {
            if (game.ply() % 2 == 0 || interrupted) {
                token(game.ply() / 2 + 1 + (game.ply() % 2 == 0 ? "." : "..."));
            }
            Game after = game.play(entry.move());
            int gain = Results.gain(game, after);
            String move = entry.move() + (gain > 0 ? "+" + gain : "");
            token(move + (entry.glyph().startsWith("$") ? " " : "") + entry.glyph());
            comment(entry.comment());
            for (Variation other : entry.variations()) {
                token("(");
                comment(other.comment());
                moves(game, other);
                token(")");
            }
            interrupted = !entry.variations().isEmpty();
            game = after;
        }
    }

    private void comment(String comment) {
        String words = Token.squeeze(comment);
        if (!words.isEmpty()) {
            // A line that began with a bracket could be taken for the next game's tag.
            for (String word : ("{ " + words.replace('}', WIDE_BRACE) + " }").split(" (?!\\[)", -1)) {
                token(word);
            }
        }
    }

    private void token(String token) {
        if (column > 0) {
            boolean fits = column + 1 + token.length() <= WIDTH;
            text.append(fits ? ' ' : '\n');
            column = fits ? column + 1 : 0;
        }
        text.append(token);
        column += token.length();
    }
}
