package dev.mancala.rules;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One paragraph of a rule page.
 *
 * @param key picks its title and text from the variant's catalogue
 * @param option the house rule that it explains, if any
 * @param example what a move must do to be its picture; null for a paragraph without one
 */
public record Step(
        String key, @Nullable Option<?> option, @Nullable Predicate<Play> example) {
    /** The paragraph on {@link Stall#CONVENTION}. */
    public static final Step STALLED = of("stalled");

    public static Step of(String key) {
        return new Step(key, null, null);
    }

    /** The paragraph for an option's chosen value. Its key is like {@code capture.empty}. */
    public static Step of(Option<?> option, Settings settings) {
        return new Step(option.name() + "." + settings.text(option), option, null);
    }

    public Step showing(Predicate<Play> wanted) {
        return new Step(key, option, wanted);
    }

    /** Pictures a move in which something happens for this reason. */
    public Step showing(Reason reason) {
        return showing(play -> play.has(reason));
    }

    /** Pictures a move that keeps the game going, from a position in which another is refused for this reason. */
    public Step showingRefusal(Reason reason) {
        return showing(play -> !play.after().isOver()
                && !play.has(Event.Kind.ROUND_OVER)
                && play.before().rules().moves().stream()
                        .anyMatch(move -> play.before()
                                .objection(move)
                                .filter(reason::equals)
                                .isPresent()));
    }
}
