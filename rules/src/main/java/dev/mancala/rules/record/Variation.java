package dev.mancala.rules.record;

import dev.mancala.rules.InvalidInputException;
import dev.mancala.rules.Move;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A run of moves, with what was written about them.
 *
 * @param comment what stands before its first move; empty if nothing does
 */
public record Variation(String comment, List<Entry> entries) {
    private static final Pattern GLYPH = Pattern.compile("[!?]{0,2}|\\$[0-9]{1,3}");

    /**
     * One move.
     *
     * @param glyph such as {@code !?} or {@code $14}; empty if it has none
     * @param variations what might have been played in its place
     */
    public record Entry(Move move, String glyph, String comment, List<Variation> variations) {
        public Entry {
            if (!glyph.isEmpty() && !GLYPH.matcher(glyph).matches()) {
                throw new InvalidInputException(
                        "A move's glyph must be like !, ?! or $14, not " + InvalidInputException.quote(glyph) + ".");
            }
            variations = List.copyOf(variations);
        }
    }

    public Variation {
        entries = List.copyOf(entries);
    }
}
