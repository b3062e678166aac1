package dev.mancala.server.http;

import com.github.benmanes.caffeine.cache.AsyncCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.mancala.engine.Level;
import dev.mancala.rules.Rules;
import dev.mancala.rules.Variant;
import dev.mancala.rules.Variants;
import dev.mancala.rules.guide.Questionnaire;
import dev.mancala.rules.guide.RulePage;
import dev.mancala.server.games.Computers;
import dev.mancala.server.view.Picture;
import dev.mancala.server.view.QuestionView;
import dev.mancala.server.view.RulePageView;
import dev.mancala.server.view.RulesView;
import dev.mancala.server.view.VariantView;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** What there is to play, and how it is played. None of it needs a stored game. */
final class GuideRoutes {
    private static final int MOST_CACHED = 100;

    record LevelView(int level, String name, String summary) {}

    record OptionPicture(String option, String value, Picture picture) {}

    private final Door door;
    private final Computers computers;

    // Pictures are found by playing many games, so they are made off the request threads, and kept.
    private final AsyncCache<Object, Object> pictured =
            Caffeine.newBuilder().maximumSize(MOST_CACHED).buildAsync();

    GuideRoutes(Door door, Computers computers) {
        this.door = door;
        this.computers = computers;
    }

    void register(RoutesConfig routes) {
        routes.get(
                "/api/variants",
                context -> sendPictured(
                        context,
                        Variants.all(),
                        locale -> Variants.all().stream()
                                .map(variant -> VariantView.of(variant, locale))
                                .toList()));
        routes.get("/api/variants/{id}/pictures", context -> {
            Variant variant = Variants.named(context.pathParam("id"));
            sendPictured(context, variant, locale -> optionPictures(variant, locale));
        });
        routes.get(
                "/api/levels",
                context -> context.json(Level.all().stream()
                        .map(level -> new LevelView(
                                level.number(), level.name(Door.locale(context)), level.summary(Door.locale(context))))
                        .toList()));
        routes.get(
                "/api/rules/{rules}",
                context -> context.json(RulesView.of(Rules.parse(context.pathParam("rules")), Door.locale(context))));
        routes.get("/api/rules/{rules}/page", context -> {
            Rules rules = Rules.parse(context.pathParam("rules"));
            sendPictured(context, rules, locale -> RulePageView.of(rules, locale));
        });
        routes.get("/api/questionnaire", context -> {
            Questionnaire state = Questionnaire.begin();
            for (String answer : context.queryParams("answer")) {
                state = state.answer(answer);
            }
            context.json(QuestionView.of(state, Door.locale(context)));
        });
    }

    private void sendPictured(Context context, Object key, Function<Locale, Object> make) {
        Locale locale = Door.locale(context);
        CompletableFuture<Object> reply = pictured.get(List.of(key, locale), (missing, executor) -> {
            door.think(context);
            return computers.work(() -> make.apply(locale));
        });
        context.future(() -> reply.thenAccept(context::json));
    }

    private static List<OptionPicture> optionPictures(Variant variant, Locale locale) {
        return variant.options().stream()
                .flatMap(option -> option.values().stream()
                        .flatMap(value -> RulePage.example(variant.rules().with(option.name(), value), option).stream()
                                .map(play -> new OptionPicture(option.name(), value, Picture.of(play, locale)))))
                .toList();
    }
}
