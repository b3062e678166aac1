package dev.mancala.rules.record;

import dev.mancala.rules.Game;
import dev.mancala.rules.InvalidInputException;
import dev.mancala.rules.Move;
import dev.mancala.rules.Rules;
import dev.mancala.rules.text.SavedText;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the games of an OGN file, or of PlayStrategy's PGN, one at a time and so from a file of any size. A position
 * alone on a line is read as the start of a game.
 *
 * <pre>{@code
 * RecordReader reader = new RecordReader(in, "club.ogn", null);
 * while (reader.hasNext()) {
 *     Game game = reader.next(System.err::println).game();
 * }
 * }</pre>
 */
public final class RecordReader {
    private static final int MOST_REMEMBERED = 100;

    /** Rules, with what is slow to work out from them. */
    private record Known(Rules rules, Game start, Map<String, Move> moves) {}

    private final GameSplitter splitter;
    private final String name;
    private final @Nullable Rules given;
    private final Map<List<String>, Known> known = new HashMap<>();
    private int games;

    /**
     * The caller closes the stream.
     *
     * @param name what messages call the file
     * @param rules for games without a {@code Rules} tag, unless their {@code Variant} tag names another game
     */
    public RecordReader(InputStream in, String name, @Nullable Rules rules) throws IOException {
        this.splitter = new GameSplitter(new SavedText(in));
        this.name = name;
        this.given = rules;
    }

    public boolean hasNext() throws IOException {
        return splitter.hasNext();
    }

    /**
     * The next game.
     *
     * @param warnings told of what is doubtful in a game that can be read
     * @throws InvalidInputException if this game cannot be read; those after it still can
     */
    public GameRecord next(Consumer<String> warnings) throws IOException {
        if (!hasNext()) {
            throw new NoSuchElementException("The file has no more games");
        }
        Diagnostics diagnostics = new Diagnostics(name, ++games);
        GameRecord record = read(splitter.next(), diagnostics);
        diagnostics.warnings().forEach(warnings);
        return record;
    }

    private GameRecord read(RawGame raw, Diagnostics diagnostics) {
        if (raw.fault != null) {
            throw diagnostics.fault(raw.fault.line(), raw.fault.text());
        }
        tag(raw, Tags.FORMAT)
                .filter(format -> !format.text().equals(Tags.VERSION))
                .ifPresent(format -> {
                    throw diagnostics.fault(
                            format.line(), "This game was saved by a newer Mancala, which is needed to read it.");
                });
        raw.warnings.forEach(warning -> diagnostics.warn(warning.line(), warning.text()));
        Known rules = rules(raw, diagnostics);
        Game start = tag(raw, Tags.POSITION)
                .map(position ->
                        Game.from(diagnostics.reading(position.line(), () -> rules.rules.position(position.text()))))
                .orElse(rules.start);
        Replay.Played played = new Replay(raw.tokens, rules.moves, diagnostics).from(start);
        tag(raw, Tags.RESULT)
                .ifPresent(tag -> Results.read(tag.text())
                        .ifPresent(result -> diagnostics.checkResult(result, tag.line(), played.end())));
        Map<String, String> tags = new LinkedHashMap<>();
        raw.tags.forEach((tag, value) -> tags.put(tag, value.text()));
        String introduction = Objects.requireNonNullElse(tags.remove(Tags.INTRODUCTION), "");
        String comment = (introduction + " " + played.variation().comment()).strip();
        return new GameRecord(tags, new Variation(comment, played.variation().entries()), played.end());
    }

    private Known rules(RawGame raw, Diagnostics diagnostics) {
        Optional<RawGame.Lined> full = tag(raw, Tags.RULES);
        Optional<RawGame.Lined> named = full.or(() -> tag(raw, Tags.VARIANT));
        if (named.isPresent()) {
            String text = named.get().text();
            return diagnostics.reading(
                    named.get().line(),
                    () -> remember(
                            List.of(full.isPresent() ? Tags.RULES : Tags.VARIANT, text),
                            () -> full.isPresent() ? Rules.parse(text) : ofVariant(text)));
        }
        Rules assumed = tag(raw, Tags.POSITION)
                .flatMap(position -> ofPlayStrategy(position.text()))
                .orElse(given);
        if (assumed == null && raw.tags.keySet().stream().allMatch(Tags.POSITION::equals)) {
            throw diagnostics.fault(
                    raw.firstLine, "Nothing says which game this is. Add a Variant tag, or give --rules.");
        }
        if (assumed == null) {
            diagnostics.warn(raw.firstLine, "No tag says which game this is, so it is read as Oware.");
        }
        Rules rules = assumed == null ? RecordWriter.ABAPA : assumed;
        return remember(List.of(Tags.RULES, rules.toString()), () -> rules);
    }

    /** The given rules fill in the options of their own game, and stand in for a name that is not known. */
    private Rules ofVariant(String text) {
        try {
            Rules named = Rules.parse(text);
            return given != null && given.variant().equals(named.variant()) ? given : named;
        } catch (InvalidInputException e) {
            if (given == null) {
                throw e;
            }
            return given;
        }
    }

    /** The game that a PlayStrategy FEN is of, going by the length of its rows. */
    private Optional<Rules> ofPlayStrategy(String position) {
        return !position.contains("/")
                ? Optional.empty()
                : Stream.of(RecordWriter.ABAPA, Rules.parse("toguz-kumalak"))
                        .filter(rules -> holds(rules, position))
                        .findFirst();
    }

    private static boolean holds(Rules rules, String position) {
        try {
            return rules.position(position).inPlay() >= 0;
        } catch (InvalidInputException e) {
            return false;
        }
    }

    private Known remember(List<String> key, Supplier<Rules> find) {
        if (known.size() > MOST_REMEMBERED) {
            known.clear();
        }
        return known.computeIfAbsent(key, missing -> {
            Rules rules = find.get();
            return new Known(
                    rules,
                    Game.start(rules),
                    rules.moves().stream()
                            .collect(Collectors.toMap(Move::toString, move -> move, (one, other) -> one)));
        });
    }

    private static Optional<RawGame.Lined> tag(RawGame raw, String name) {
        return Optional.ofNullable(raw.tags.get(name))
                .filter(tag -> !tag.text().isBlank() && !tag.text().equals(Tags.UNKNOWN));
    }
}
