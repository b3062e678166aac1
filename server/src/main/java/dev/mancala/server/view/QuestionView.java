package dev.mancala.server.view;

import dev.mancala.rules.Variant;
import dev.mancala.rules.guide.Questionnaire;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A step of "Which Mancala do you play?".
 *
 * @param question null once the answers have settled the rules
 */
public record QuestionView(@Nullable String question, List<Answer> answers, RulesView rules, List<String> relatives) {
    public record Answer(String id, String text, Picture picture) {}

    public static QuestionView of(Questionnaire state, Locale locale) {
        Optional<Questionnaire.Question> question = state.question(locale);
        return new QuestionView(
                question.map(Questionnaire.Question::text).orElse(null),
                question.stream()
                        .flatMap(asked -> asked.answers().stream())
                        .map(answer -> new Answer(answer.id(), answer.text(), Picture.of(answer.example(), locale)))
                        .toList(),
                RulesView.of(state.rules(), locale),
                state.relatives().stream().map(Variant::id).toList());
    }
}
