package dev.mancala.cli;

import dev.mancala.rules.Catalogue;
import dev.mancala.rules.Variant;
import dev.mancala.rules.Variants;
import dev.mancala.server.view.VariantView;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "list", description = "List the games and their options.")
final class ListCommand implements Runnable {
    record Listed(
            String id, String name, String summary, List<String> otherNames, List<VariantView.OptionView> options) {}

    @Mixin
    private Output output;

    @Override
    public void run() {
        for (Variant variant : Variants.all()) {
            Catalogue words = variant.words(Locale.ENGLISH);
            Listed listed = new Listed(
                    variant.id(),
                    variant.name(),
                    words.say("summary"),
                    variant.otherNames(),
                    VariantView.options(variant, words));
            output.print(listed, () -> describe(variant, words));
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
