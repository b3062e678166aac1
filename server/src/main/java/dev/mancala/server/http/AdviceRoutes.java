package dev.mancala.server.http;

import dev.mancala.engine.Budget;
import dev.mancala.engine.Hint;
import dev.mancala.rules.Game;
import dev.mancala.rules.Rules;
import dev.mancala.rules.narration.Narrator;
import dev.mancala.server.games.Computers;
import dev.mancala.server.games.Lobby;
import dev.mancala.server.games.Refusal;
import dev.mancala.server.games.Sitting;
import dev.mancala.server.view.Layout;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** What the engine can say in a moment. */
record AdviceRoutes(Door door, Lobby lobby, Computers computers) {

    private static final Budget FOR_A_VALUE = Budget.unlimited().time(Duration.ofSeconds(2));
    private static final Budget FOR_A_FAIR_START = Budget.unlimited().time(Duration.ofSeconds(8));

    record ValueView(
            int ply, @Nullable Integer margin, @Nullable String text) {}

    record HintView(long revision, String move, String advice, String spoken) {}

    record FairStartView(String position, Layout layout) {}

    void register(RoutesConfig routes) {
        routes.get("/api/games/{id}/hint", this::hint);
        routes.get("/api/games/{id}/value", this::value);
        routes.get("/api/rules/{rules}/fair-start", this::fairStart);
    }

    private Sitting openToHelp(Context context) {
        door.think(context);
        Sitting sitting = lobby.find(GameRoutes.id(context));
        if (sitting.forbidsHelpTo(GameRoutes.browser(context))) {
            throw new Refusal(Refusal.Kind.NOT_ALLOWED, "no-help");
        }
        return sitting;
    }

    private void hint(Context context) {
        Sitting sitting = openToHelp(context);
        if (!sitting.waitsFor(GameRoutes.browser(context))) {
            throw new Refusal(Refusal.Kind.NOT_ALLOWED, "no-hint");
        }
        Narrator narrator = GameRoutes.viewer(context, sitting).narrator(sitting.game());
        Locale locale = Door.locale(context);
        CompletableFuture<Hint> hint = computers.work(() -> Hint.of(sitting.game(), computers.oracle()));
        context.future(() -> hint.thenAccept(found -> context.json(new HintView(
                sitting.revision(),
                found.move().toString(),
                found.advice(narrator, locale),
                found.advice(narrator.numberingPits(), locale)))));
    }

    private void value(Context context) {
        Sitting sitting = openToHelp(context);
        Game stage = GameRoutes.stage(context, sitting.game());
        Narrator narrator = GameRoutes.viewer(context, sitting).narrator(stage);
        CompletableFuture<ValueView> reply = computers.work(() -> computers
                .oracle()
                .margin(stage, FOR_A_VALUE)
                .map(margin -> new ValueView(stage.ply(), margin, narrator.bestPlay(stage.position(), margin)))
                .orElse(new ValueView(stage.ply(), null, null)));
        context.future(() -> reply.thenAccept(context::json));
    }

    private void fairStart(Context context) {
        door.think(context);
        Rules rules = Rules.parse(context.pathParam("rules"));
        Locale locale = Door.locale(context);
        CompletableFuture<FairStartView> reply = computers.work(() -> computers
                .oracle()
                .fairStart(rules, FOR_A_FAIR_START)
                .map(start -> new FairStartView(start.toString(), Layout.of(start, Narrator.of(rules, locale))))
                .orElseThrow(() -> new Refusal(Refusal.Kind.NOT_FOUND, "no-fair-start")));
        context.future(() -> reply.thenAccept(context::json));
    }
}
