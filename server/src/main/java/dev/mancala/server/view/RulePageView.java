package dev.mancala.server.view;

import dev.mancala.rules.Rules;
import dev.mancala.rules.guide.RulePage;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** How to play under one set of rules. */
public record RulePageView(
        RulesView rules, String summary, String setUp, List<Paragraph> paragraphs, String background, String sources) {
    public record Paragraph(
            String title,
            String text,
            @Nullable String convention,
            @Nullable Picture picture) {}

    /** A game whose own paragraphs are not translated is told wholly in English. */
    public static RulePageView of(Rules rules, Locale wanted) {
        boolean translated = !rules.variant()
                .words(wanted)
                .say("background")
                .equals(rules.variant().words(Locale.ENGLISH).say("background"));
        Locale locale = translated ? wanted : Locale.ENGLISH;
        RulePage page = RulePage.of(rules, locale);
        List<Paragraph> paragraphs = page.paragraphs().stream()
                .map(rule -> new Paragraph(
                        rule.title(),
                        rule.text(),
                        rule.convention(),
                        rule.example() == null ? null : Picture.of(rule.example(), locale)))
                .toList();
        return new RulePageView(
                RulesView.of(rules, wanted),
                page.summary(),
                page.setUp(),
                paragraphs,
                page.background(),
                page.sources());
    }
}
