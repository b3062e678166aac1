package dev.mancala.cli;

import dev.mancala.app.view.VariantView;
import dev.mancala.rules.Catalogue;
import dev.mancala.rules.Variant;
import dev.mancala.rules.Variants;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "list", description = "List the games and their options.")
final class ListCommand implements Runnable {
    @Mixin
    private Output output;

    @Override
    public void run() {
        for (Variant variant : Variants.all()) {
            Catalogue words = variant.words(Locale.ENGLISH);
            output.print(VariantView.brief(variant, Locale.ENGLISH), () -> describe(variant, words));
        }
    }

    private static String describe(Variant variant, Catalogue words) {
        String origin = words.say("origin").isEmpty() ? "" : " (" + words.say("origin") + ")";
        StringBuilder text = new StringBuilder(
                "%s: %s%s%n  %s%n".formatted(variant.id(), variant.name(), origin, words.say("summary")));
        if (!variant.otherNames().isEmpty()) {
            text.append("  Also called %s.%n".formatted(String.join(", ", variant.otherNames())));
        }
        variant.options()
                .forEach(option -> text.append("    %-26s %s%n"
                        .formatted(option.name() + "=" + option.defaultValue(), option.describeValues())));
        return text.toString();
    }
}
