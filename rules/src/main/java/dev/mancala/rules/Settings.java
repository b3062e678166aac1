package dev.mancala.rules;

import java.util.Collections;
import java.util.Map;

/** A value for every option of a variant. */
public final class Settings {
    private final Map<String, String> values;

    Settings(Map<String, String> values) {
        this.values = Collections.unmodifiableMap(values);
    }

    public <T> T get(Option<T> option) {
        return option.read(text(option));
    }

    /** The value as it is written in a rules text. */
    public String text(Option<?> option) {
        String value = values.get(option.name());
        if (value == null) {
            throw new IllegalArgumentException("This variant has no option " + option.name());
        }
        return value;
    }

    /** Every option's name and written value, in the variant's order. */
    public Map<String, String> asMap() {
        return values;
    }
}
