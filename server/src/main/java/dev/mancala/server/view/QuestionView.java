package dev.mancala.server.view;

import dev.mancala.rules.Game;
import dev.mancala.rules.Rules;
import dev.mancala.rules.Variant;
import dev.mancala.rules.Variants;
import dev.mancala.rules.guide.Questionnaire;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A step of "Which Mancala do you play?".
 *
 * @param question null once the answers have settled the rules
 * @param relatives the games that the questions do not lead to, and whose sowing fits the answers so far
 */
public record QuestionView(@Nullable String question, List<Answer> answers, RulesView rules, List<String> relatives) {
    private static final Set<String> ASKED_ABOUT = Set.of("kalah", "american", "wari", "oware", "nam-nam");

    public record Answer(String id, String text, Picture picture) {}

    public static QuestionView of(Questionnaire state, boolean begun, Locale locale) {
        Optional<Questionnaire.Question> question = state.question(locale);
        return new QuestionView(
                question.map(Questionnaire.Question::text).orElse(null),
                question.stream()
                        .flatMap(asked -> asked.answers().stream())
                        .map(answer -> new Answer(answer.id(), answer.text(), Picture.of(answer.example(), locale)))
                        .toList(),
                RulesView.of(state.rules(), locale),
                Variants.all().stream()
                        .filter(variant -> !ASKED_ABOUT.contains(variant.id()))
                        .filter(variant -> !begun || sowsIntoStore(variant.rules()) == sowsIntoStore(state.rules()))
                        .map(Variant::id)
                        .toList());
    }

    private static boolean sowsIntoStore(Rules rules) {
        Game start = Game.start(rules);
        return rules.start().legalMoves().stream()
                .anyMatch(move ->
                        start.preview(move).path().contains(rules.board().store(0)));
    }
}
