package dev.mancala.rules.guide;

import dev.mancala.rules.Catalogue;
import dev.mancala.rules.Game;
import dev.mancala.rules.Move;
import dev.mancala.rules.Rules;
import dev.mancala.rules.Variants;
import dev.mancala.rules.board.Hole;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.ResourceBundle;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * One idea, taught in a few steps on the board.
 *
 * @param course the id of the game that it leads to
 */
public record Lesson(String course, String id, List<Exercise> steps) {
    private static final String NONE = "-";

    /**
     * A step.
     *
     * @param key picks its words
     * @param answers the lines that are accepted, replies included; none for a step that is only read
     * @param ringed the holes to point out
     * @param shows what an answer must bring about
     */
    public record Exercise(String key, Game start, List<List<Move>> answers, List<Integer> ringed, String shows) {}

    /** In the order in which they are taught. */
    public static List<Lesson> all() {
        Map<String, List<String[]>> rows = table().lines()
                .filter(line -> !line.startsWith("#"))
                .map(line -> line.split("\t", -1))
                .collect(Collectors.groupingBy(row -> row[1], LinkedHashMap::new, Collectors.toList()));
        return rows.values().stream()
                .map(steps -> new Lesson(
                        steps.get(0)[0],
                        steps.get(0)[1],
                        IntStream.range(0, steps.size())
                                .mapToObj(step -> exercise(steps.get(step), step + 1))
                                .toList()))
                .toList();
    }

    /** Its title is under its id, and its course's under {@code course.ID}. */
    public Catalogue words(Locale locale) {
        return Variants.named(course)
                .words(locale)
                .with(ResourceBundle.getBundle("dev.mancala.rules.words.lessons", Catalogue.nearest(locale)));
    }

    private static Exercise exercise(String[] row, int number) {
        Rules rules = Rules.parse(row[2]);
        Game start = Game.from(row[3].equals(NONE) ? rules.start() : rules.position(row[3]));
        List<List<Move>> answers = switch (row[4]) {
            case NONE -> List.of();
            case "*" -> start.position().legalMoves().stream().map(List::of).toList();
            default -> List.of(start.play(row[4]).moves());
        };
        List<String> names = List.of(row[5].split(" "));
        List<Integer> ringed = rules.board().holes().stream()
                .filter(hole -> names.contains(hole.isStore() ? "store-" + hole.owner() : hole.name()))
                .map(Hole::index)
                .toList();
        return new Exercise(row[1] + "." + number, start, answers, ringed, row[6]);
    }

    private static String table() {
        try (InputStream in =
                Objects.requireNonNull(Lesson.class.getResourceAsStream("/dev/mancala/rules/guide/lessons.tsv"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
