package dev.mancala.server.view;

import dev.mancala.rules.Catalogue;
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

/** The lessons that lead to one game. */
public record CourseView(String id, String name, String summary, List<LessonView> lessons) {
    public record LessonView(String id, String title, List<StepView> steps) {}

    /**
     * A step of a lesson.
     *
     * @param guided whether its words name the pit, so that it may be pointed at from the start
     * @param again what to say after a wrong move
     */
    public record StepView(
            String rules,
            String position,
            List<List<String>> answers,
            List<Integer> ringed,
            boolean guided,
            String say,
            String spoken,
            String done,
            String again) {}

    public static List<CourseView> all(Locale locale) {
        return Lesson.all().stream()
                .collect(Collectors.groupingBy(Lesson::course, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(lessons -> of(lessons, locale))
                .toList();
    }

    private static CourseView of(List<Lesson> lessons, Locale locale) {
        String id = lessons.get(0).course();
        Catalogue words = lessons.get(0).words(locale);
        return new CourseView(
                id,
                words.say("course." + id),
                words.say("course." + id + ".summary"),
                lessons.stream()
                        .map(lesson -> new LessonView(
                                lesson.id(),
                                words.say(lesson.id()),
                                lesson.steps().stream()
                                        .map(step -> step(step, words, locale))
                                        .toList()))
                        .toList());
    }

    private static StepView step(Lesson.Exercise step, Catalogue words, Locale locale) {
        Position position = step.start().position();
        Narrator narrator = Narrator.of(position.rules(), locale);
        int pit = step.answers().isEmpty() ? 0 : step.answers().get(0).get(0).pit();
        Function<String, String> naming = name -> words.say(step.key() + ".say", Map.of("pit", name));
        String say = naming.apply(narrator.pit(position, pit));
        return new StepView(
                position.rules().toString(),
                position.toString(),
                step.answers().stream()
                        .map(line -> line.stream().map(Move::toString).toList())
                        .toList(),
                step.ringed(),
                !say.equals(naming.apply("")),
                say,
                naming.apply(narrator.numberingPits().pit(position, pit)),
                step.answers().isEmpty() ? "" : words.say(step.key() + ".done"),
                words.say(words.has(step.key() + ".again") ? step.key() + ".again" : "again"));
    }
}
