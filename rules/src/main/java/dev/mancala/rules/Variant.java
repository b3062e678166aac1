package dev.mancala.rules;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A named game, such as Kalah. Settle its options to get {@link Rules}. */
public final class Variant {
    private final String id;
    private final Function<Settings, Mechanics> mechanics;
    private final List<Option<?>> options;
    private final List<String> otherNames;

    private Variant(
            String id, Function<Settings, Mechanics> mechanics, List<Option<?>> options, List<String> otherNames) {
        this.id = id;
        this.mechanics = mechanics;
        this.options = options;
        this.otherNames = otherNames;
    }

    public static Variant define(String id, Function<Settings, Mechanics> mechanics) {
        return new Variant(id, mechanics, List.of(), List.of());
    }

    public Variant withOptions(Option<?>... options) {
        return new Variant(id, mechanics, List.of(options), otherNames);
    }

    public Variant alsoCalled(String... otherNames) {
        return new Variant(id, mechanics, options, List.of(otherNames));
    }

    public String id() {
        return id;
    }

    /** Its name in English. */
    public String name() {
        return words(Locale.ENGLISH).say("name");
    }

    public List<String> otherNames() {
        return otherNames;
    }

    public List<Option<?>> options() {
        return options;
    }

    /** Its own words, backed by those that all games share. */
    public Catalogue words(Locale locale) {
        return Catalogue.of(id, locale);
    }

    /** The rules with every option at its default. */
    public Rules rules() {
        return rules(Map.of());
    }

    /** The rules with these options changed. */
    public Rules rules(Map<String, String> chosen) {
        Map<String, String> values = new LinkedHashMap<>();
        options.forEach(option -> values.put(option.name(), option.defaultValue()));
        chosen.forEach((name, value) -> values.put(name, option(name).normalise(value, "Option")));
        Settings settings = new Settings(values);
        return new Rules(this, settings, mechanics.apply(settings));
    }

    private Option<?> option(String name) {
        String taken =
                options.isEmpty() ? "none" : options.stream().map(Option::name).collect(Collectors.joining(", "));
        return options.stream()
                .filter(option -> option.name().equals(name))
                .findAny()
                .orElseThrow(() -> new InvalidInputException("%s has no option %s. It takes: %s."
                        .formatted(name(), InvalidInputException.quote(name), taken)));
    }

    @Override
    public String toString() {
        return id;
    }
}
