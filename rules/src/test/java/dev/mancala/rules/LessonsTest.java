package dev.mancala.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mancala.rules.guide.Lesson;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LessonsTest {
    static List<Lesson> lessons() {
        return Lesson.all();
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("lessons")
    void everyAnswerIsLegalAndShowsWhatTheLessonSays(Lesson lesson) {
        Catalogue words = lesson.words(Locale.ENGLISH);
        assertThat(List.of(lesson.id(), "course." + lesson.course())).allMatch(words::has);
        for (Lesson.Exercise step : lesson.steps()) {
            assertThat(words.has(step.key() + ".say")).as(step.key()).isTrue();
            assertThat(words.has(step.key() + ".done"))
                    .as(step.key())
                    .isEqualTo(!step.answers().isEmpty());
            for (List<Move> answer : step.answers()) {
                Game end = step.start();
                for (Move move : answer) {
                    end = end.play(move);
                }
                assertThat(shows(step, end))
                        .as("%s shows %s", step.key(), step.shows())
                        .isTrue();
                if (words.say(step.key() + ".done").contains("You win")) {
                    assertThat(end.position().outcome().map(Outcome::winners))
                            .as(step.key())
                            .contains(List.of(0));
                }
            }
        }
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("lessons")
    void whereALearnerMustFindTheMoveNoOtherDoesAsWell(Lesson lesson) {
        assertThat(lesson.steps()).allSatisfy(step -> {
            boolean toFind = step.answers().size() == 1
                    && step.answers().get(0).size() == 1
                    && !step.shows().equals("sowing")
                    && !lesson.words(Locale.ENGLISH)
                            .say(step.key() + ".say", Map.of("pit", "@"))
                            .contains("@");
            if (toFind) {
                int gain = step.start().preview(step.answers().get(0).get(0)).captured(0);
                assertThat(step.start().position().legalMoves().stream()
                                .filter(move -> step.start().preview(move).captured(0) >= gain)
                                .filter(move -> shows(step, step.start().play(move))))
                        .as(step.key())
                        .containsExactlyElementsOf(step.answers().get(0));
            }
        });
    }

    private static boolean shows(Lesson.Exercise step, Game end) {
        Position before = step.start().position();
        Position after = end.position();
        return switch (step.shows()) {
            case "store" -> after.stores().get(0) > before.stores().get(0);
            case "safe" ->
                after.legalMoves().stream().allMatch(reply -> end.preview(reply).captured(1) == 0);
            case "feeds" -> after.turn() == 1 && !after.legalMoves().isEmpty();
            default ->
                after.outcome()
                                .filter(outcome -> outcome.reason().id().equals(step.shows()))
                                .isPresent()
                        || IntStream.rangeClosed(1, end.ply())
                                .mapToObj(end::at)
                                .flatMap(stage -> stage.lastPlay().events().stream())
                                .anyMatch(event -> event.reason().id().equals(step.shows()));
        };
    }
}
