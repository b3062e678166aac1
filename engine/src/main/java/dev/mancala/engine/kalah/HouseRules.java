package dev.mancala.engine.kalah;

import dev.mancala.rules.Rules;
import dev.mancala.rules.Settings;
import dev.mancala.rules.Variants;
import dev.mancala.rules.names.CoreGames;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;

/** All of a Kalah game's rules that a position's value depends on. The seeds at the start and the pie rule are not. */
public record HouseRules(int pits, Capture capture, Origin origin, End end, Leftovers leftovers) {
    enum Capture {
        STANDARD,
        EMPTY,
        OPPOSITE,
        NONE
    }

    enum Origin {
        SOW,
        SKIP
    }

    enum End {
        EITHER_ROW,
        MOVER,
        FEEDING
    }

    enum Leftovers {
        OWNER,
        FINISHER,
        NONE
    }

    /** Empty for a game that is not a form of Kalah. */
    public static Optional<HouseRules> of(Rules rules) {
        Settings settings = rules.settings();
        if (is(rules, "american")) {
            return of(Variants.named("kalah")
                    .rules(CoreGames.AMERICAN_RULES)
                    .with("pits", String.valueOf(rules.board().pits() / 2)));
        }
        if (!is(rules, "kalah")) {
            return Optional.empty();
        }
        return Optional.of(new HouseRules(
                rules.board().pits() / 2,
                Capture.valueOf(constant(settings, "capture")),
                Origin.valueOf(constant(settings, "origin")),
                End.valueOf(constant(settings, "end")),
                Leftovers.valueOf(constant(settings, "leftovers"))));
    }

    // A library user's own variant may borrow the name.
    private static boolean is(Rules rules, String id) {
        return rules.variant().equals(Variants.named(id));
    }

    private static String constant(Settings settings, String option) {
        return Objects.requireNonNull(settings.asMap().get(option))
                .toUpperCase(Locale.ROOT)
                .replace('-', '_');
    }

    /** What a seed left in one's own row at the end adds to one's margin. */
    int leftoverWorth() {
        return switch (leftovers) {
            case OWNER -> 1;
            case FINISHER -> -1;
            case NONE -> 0;
        };
    }

    /** Text that {@link Rules#parse} reads. */
    @Override
    public String toString() {
        return ("kalah:pits=" + pits + ",capture=" + capture + ",origin=" + origin + ",end=" + end + ",leftovers="
                        + leftovers)
                .toLowerCase(Locale.ROOT)
                .replace('_', '-');
    }
}
