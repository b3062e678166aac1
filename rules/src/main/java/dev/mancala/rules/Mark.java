package dev.mancala.rules;

import java.util.List;
import java.util.function.IntFunction;

/** Something besides seeds that a position must remember, written after it as {@code ;key=value}. */
public final class Mark {
    private final Option<Integer> values;
    private final IntFunction<String> spelling;

    private Mark(Option<Integer> values, IntFunction<String> spelling) {
        this.values = values;
        this.spelling = spelling;
    }

    public static Mark number(String key, int usual, int min, int max) {
        return new Mark(Option.number(key, usual, min, max), Integer::toString);
    }

    /** A mark whose value is an index into these words. The first is the usual one. */
    public static Mark word(String key, String... words) {
        return new Mark(Option.indexOf(key, List.of(words)), List.of(words)::get);
    }

    String key() {
        return values.name();
    }

    int usual() {
        return values.read(values.defaultValue());
    }

    int read(String text) {
        return values.read(values.normalise(text, "The position's"));
    }

    String write(int value) {
        return spelling.apply(value);
    }
}
