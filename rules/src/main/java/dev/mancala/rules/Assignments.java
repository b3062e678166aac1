package dev.mancala.rules;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** Reads the {@code name=value} lists that follow a game's id or a position. */
final class Assignments {
    private Assignments() {}

    static Map<String, String> read(String text, String separator, String noun) {
        Map<String, String> values = new LinkedHashMap<>();
        for (String item : text.split(separator, -1)) {
            String[] pair = item.split("=", 2);
            if (pair.length < 2) {
                throw new InvalidInputException("Write each %s as name=value, not %s."
                        .formatted(noun, InvalidInputException.quote(item.strip())));
            }
            String name = pair[0].strip().toLowerCase(Locale.ROOT);
            if (values.put(name, pair[1].strip()) != null) {
                throw new InvalidInputException(
                        "The %s %s is given twice.".formatted(noun, InvalidInputException.quote(name)));
            }
        }
        return values;
    }
}
