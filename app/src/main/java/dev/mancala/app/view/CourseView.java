package dev.mancala.app.view;

import dev.mancala.app.json.Json;
import dev.mancala.app.json.JsonObject;
import dev.mancala.engine.puzzle.Puzzle;
import dev.mancala.rules.Catalogue;
import dev.mancala.rules.Game;
import dev.mancala.rules.Move;
import dev.mancala.rules.Position;
import dev.mancala.rules.guide.Lesson;
import dev.mancala.rules.narration.Narrator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The lessons that lead to each game, and the puzzles. */
public final class CourseView {
    private CourseView() {}

    public static List<JsonObject> all(Locale locale) {
        return Lesson.all().stream()
                .collect(Collectors.groupingBy(Lesson::course, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(lessons -> course(lessons, locale))
                .toList();
    }

    /** With its solution: nothing is at stake but one's own streak. */
    public static JsonObject puzzle(Puzzle puzzle) {
        Game game = puzzle.game();
        return Json.object()
                .put("id", puzzle.id())
                .put("variant", game.rules().variant().id())
                .put("rules", game.rules().toString())
                .put("position", game.startPosition().toString())
                .put("mistake", game.moves().get(0).toString())
                .put("player", game.playerToMove())
                .put("solution", puzzle.solution(), Move::toString)
                .put("goal", Json.id(puzzle.goal()))
                .put("grade", Json.id(puzzle.grade()))
                .put("themes", puzzle.themes().stream().sorted().toList(), Json::id);
    }

    private static JsonObject course(List<Lesson> lessons, Locale locale) {
        String id = lessons.get(0).course();
        Catalogue words = lessons.get(0).words(locale);
        return Json.object()
                .put("id", id)
                .put("name", words.say("course." + id))
                .put("summary", words.say("course." + id + ".summary"))
                .put(
                        "lessons",
                        lessons,
                        lesson -> Json.object()
                                .put("id", lesson.id())
                                .put("title", words.say(lesson.id()))
                                .put("steps", lesson.steps(), step -> step(step, words, locale)));
    }

    private static JsonObject step(Lesson.Exercise step, Catalogue words, Locale locale) {
        Position position = step.start().position();
        Narrator narrator = Narrator.of(position.rules(), locale);
        int pit = step.answers().isEmpty() ? 0 : step.answers().get(0).get(0).pit();
        Function<String, String> naming = name -> words.say(step.key() + ".say", Map.of("pit", name));
        String say = naming.apply(narrator.pit(position, pit));
        return Json.object()
                .put("rules", position.rules().toString())
                .put("position", position.toString())
                .put(
                        "answers",
                        step.answers(),
                        line -> line.stream().map(Move::toString).toList())
                .put("ringed", step.ringed())
                // A step whose words name the pit may point at it from the start.
                .put("guided", !say.equals(naming.apply("")))
                .put("say", say)
                .put("spoken", naming.apply(narrator.numberingPits().pit(position, pit)))
                .put("done", step.answers().isEmpty() ? "" : words.say(step.key() + ".done"))
                .put("again", words.say(words.has(step.key() + ".again") ? step.key() + ".again" : "again"));
    }
}
