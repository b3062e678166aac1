package dev.mancala.app.routes;

import dev.mancala.app.errors.Refusal;
import dev.mancala.app.games.GameService;
import dev.mancala.app.games.Sitting;
import dev.mancala.app.jobs.EngineJob;
import dev.mancala.app.jobs.JobContext;
import dev.mancala.app.json.Json;
import dev.mancala.app.json.JsonObject;
import dev.mancala.app.routes.Answer.Reply;
import dev.mancala.app.view.BoardView;
import dev.mancala.app.view.Viewer;
import dev.mancala.engine.Budget;
import dev.mancala.engine.Hint;
import dev.mancala.rules.Game;
import dev.mancala.rules.Rules;
import dev.mancala.rules.narration.Narrator;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/** What the engine can say in a moment. */
record AdviceRoutes(GameService games) {
    private static final Duration FOR_A_VALUE = Duration.ofSeconds(2);
    private static final Duration FOR_A_FAIR_START = Duration.ofSeconds(8);
    // The solver's tables are shared, so a proof needs little of its own.
    private static final long BYTES_OF_A_PROOF = 8 << 20;

    Answer hint(Request request) {
        Sitting sitting = openToHelp(request);
        if (!sitting.waitsFor(request.browser())) {
            throw new Refusal(Refusal.Kind.NOT_ALLOWED, "no-hint");
        }
        Game game = sitting.game();
        Locale locale = request.locale();
        Narrator narrator = new Viewer(sitting, request.browser(), locale).narrator(game);
        return advice(game.ply(), EngineJob.BYTES_OF_A_SEARCH, context -> {
            Hint hint = Hint.of(game, context.oracle(), context.budget());
            return Json.object()
                    .put("revision", sitting.revision())
                    .put("move", hint.move().toString())
                    .put("advice", hint.advice(narrator, locale))
                    .put("spoken", hint.advice(narrator.numberingPits(), locale));
        });
    }

    Answer value(Request request) {
        Sitting sitting = openToHelp(request);
        Game stage = request.stageOf(sitting.game());
        Narrator narrator = new Viewer(sitting, request.browser(), request.locale()).narrator(stage);
        return advice(stage.ply(), BYTES_OF_A_PROOF, context -> {
            Optional<Integer> margin =
                    context.oracle().margin(stage, context.budget().time(FOR_A_VALUE));
            return Json.object()
                    .put("ply", stage.ply())
                    .put("margin", margin.orElse(null))
                    .put(
                            "text",
                            margin.map(lead -> narrator.bestPlay(stage.position(), lead))
                                    .orElse(null));
        });
    }

    /** Never hurried, since a search that is cut short would say that there is none. */
    Answer fairStart(Request request) {
        Rules rules = request.rules();
        Narrator narrator = Narrator.of(rules, request.locale());
        return ReplyJob.later(
                EngineJob.Kind.STUDY,
                0,
                BYTES_OF_A_PROOF,
                context -> context.oracle()
                        .fairStart(
                                rules,
                                Budget.unlimited().until(context::isCancelled).time(FOR_A_FAIR_START))
                        .map(start -> Reply.json(Json.object()
                                .put("position", start.toString())
                                .put("layout", BoardView.layout(start, narrator))))
                        .orElseThrow(() -> new Refusal(Refusal.Kind.NOT_FOUND, "no-fair-start")));
    }

    private Sitting openToHelp(Request request) {
        Sitting sitting = games.find(request.id());
        if (sitting.forbidsHelpTo(request.browser())) {
            throw new Refusal(Refusal.Kind.NOT_ALLOWED, "no-help");
        }
        return sitting;
    }

    private static Answer advice(int moves, long workingBytes, Function<JobContext, JsonObject> work) {
        return ReplyJob.later(
                EngineJob.Kind.ADVICE, moves * EngineJob.BYTES_OF_A_MOVE, workingBytes, work.andThen(Reply::json));
    }
}
