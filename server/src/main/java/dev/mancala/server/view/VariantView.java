package dev.mancala.server.view;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.mancala.rules.Catalogue;
import dev.mancala.rules.Option;
import dev.mancala.rules.Rules;
import dev.mancala.rules.Variant;
import dev.mancala.rules.guide.RulePage;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A variant and the options that it takes. */
public record VariantView(
        String id,
        String name,
        String summary,
        String origin,
        String region,
        String difficulty,
        List<String> otherNames,
        List<OptionView> options,
        BoardView board,
        Picture picture) {

    /** An option takes its named values and, where it has them, any whole number from min to max. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record OptionView(
            String name,
            String label,
            @JsonProperty("default") String usual,
            List<Value> values,
            @Nullable Integer min,
            @Nullable Integer max) {}

    public record Value(String value, String label) {}

    public static VariantView of(Variant variant, Locale locale) {
        Catalogue words = variant.words(locale);
        Rules rules = variant.rules();
        return new VariantView(
                variant.id(),
                words.say("name"),
                words.say("summary"),
                words.say("origin"),
                words.has("region") ? words.say("region") : "",
                variant.difficulty().name().toLowerCase(Locale.ROOT),
                variant.otherNames(),
                options(variant, words),
                BoardView.of(rules.board()),
                Picture.of(RulePage.emblem(rules), locale));
    }

    public static List<OptionView> options(Variant variant, Catalogue words) {
        return variant.options().stream().map(option -> option(option, words)).toList();
    }

    private static OptionView option(Option<?> option, Catalogue words) {
        String key = "option." + option.name();
        return new OptionView(
                option.name(),
                words.say(key),
                option.defaultValue(),
                option.values().stream()
                        .map(value -> new Value(value, words.say(key + "." + value)))
                        .toList(),
                option.range().map(Option.Range::min).orElse(null),
                option.range().map(Option.Range::max).orElse(null));
    }
}
