package dev.mancala.cli;

import dev.mancala.rules.Variant;
import dev.mancala.rules.Variants;
import dev.mancala.server.view.VariantView;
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
            VariantView view = VariantView.of(variant, Locale.ENGLISH);
            output.print(view, () -> describe(variant, view.summary()));
        }
    }

    private static String describe(Variant variant, String summary) {
        StringBuilder text = new StringBuilder("%s: %s%n  %s%n".formatted(variant.id(), variant.name(), summary));
        if (!variant.otherNames().isEmpty()) {
            text.append("  Also called %s.%n".formatted(String.join(", ", variant.otherNames())));
        }
        variant.options()
                .forEach(option -> text.append("    %-24s %s%n"
                        .formatted(option.name() + "=" + option.defaultValue(), option.describeValues())));
        return text.toString();
    }
}
