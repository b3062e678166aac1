package dev.mancala.server.view;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.mancala.engine.Oracle;
import dev.mancala.engine.Solver;
import dev.mancala.rules.Catalogue;
import dev.mancala.rules.Rules;
import dev.mancala.rules.narration.Narrator;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * A variant with its options settled.
 *
 * @param houseRules a line of words for each option that is not at its default
 */
public record RulesView(
        String text,
        String shortText,
        String variant,
        String name,
        Map<String, String> settings,
        List<String> houseRules,
        BoardView board,
        Layout start,
        boolean scored,
        boolean favoursOpener,
        boolean solvable,
        boolean mastered) {

    private record Key(Rules rules, Locale locale) {}

    private static final Cache<Key, String> WRITTEN =
            Caffeine.newBuilder().executor(Runnable::run).maximumSize(500).build();

    /** Kept, since it goes with every move and would cost as much as all the rest. */
    static String json(Rules rules, Locale locale) {
        return WRITTEN.get(new Key(rules, locale), key -> Json.write(of(rules, locale)));
    }

    public static RulesView of(Rules rules, Locale locale) {
        Catalogue words = rules.variant().words(locale);
        List<String> houseRules = rules.variant().options().stream()
                .filter(option -> !rules.settings().text(option).equals(option.defaultValue()))
                .map(option -> {
                    String key = "option." + option.name();
                    String value = rules.settings().text(option);
                    String label = words.has(key + "." + value) ? words.say(key + "." + value) : value;
                    return words.say("house-rule", Map.of("option", words.say(key), "value", label));
                })
                .toList();
        return new RulesView(
                rules.toString(),
                rules.shortText(),
                rules.variant().id(),
                words.say("name"),
                rules.settings().asMap(),
                houseRules,
                BoardView.of(rules.board()),
                Layout.of(rules.start(), Narrator.of(rules, locale)),
                rules.isScored(),
                rules.favoursOpener(),
                Solver.isTunedFor(rules),
                Oracle.masters(rules));
    }
}
