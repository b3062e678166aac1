package dev.mancala.server.http;

import dev.mancala.engine.Hint;
import dev.mancala.rules.Game;
import dev.mancala.rules.InvalidInputException;
import dev.mancala.rules.narration.Narrator;
import dev.mancala.server.games.Computers;
import dev.mancala.server.games.Lobby;
import dev.mancala.server.games.Refusal;
import dev.mancala.server.games.Sitting;
import dev.mancala.server.view.GameView;
import dev.mancala.server.view.Viewer;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Starting, playing and putting away games. */
record GameRoutes(Lobby lobby, Computers computers) {
    record HintView(long revision, String move, String advice, String spoken) {}

    void register(RoutesConfig routes) {
        routes.post("/api/games", context -> created(context, lobby.create(NewGame.read(context))));
        routes.get(
                "/api/games",
                context -> context.json(lobby.unfinished(Browsers.of(context)).stream()
                        .map(sitting -> view(context, sitting))
                        .toList()));
        routes.get("/api/games/{id}", this::show);
        routes.delete("/api/games/{id}", context -> {
            lobby.delete(id(context), Browsers.of(context));
            context.status(HttpStatus.NO_CONTENT);
        });
        routes.post("/api/games/{id}/moves", this::move);
        routes.post(
                "/api/games/{id}/undo",
                context -> context.json(view(
                        context,
                        lobby.undo(id(context), Browsers.of(context), revision(Body.of(context, "revision"))))));
        routes.post(
                "/api/games/{id}/redo",
                context -> context.json(view(
                        context,
                        lobby.redo(id(context), Browsers.of(context), revision(Body.of(context, "revision"))))));
        routes.post(
                "/api/games/{id}/rematch",
                context -> created(context, lobby.rematch(id(context), Browsers.of(context))));
        routes.get("/api/games/{id}/hint", this::hint);
    }

    private void show(Context context) {
        Sitting sitting = lobby.find(id(context));
        context.json(GameView.of(viewer(context, sitting), stage(context, sitting.game())));
    }

    /** The game as it stands, or as it stood at the ply asked for. */
    static Game stage(Context context, Game game) {
        String ply = context.queryParam("ply");
        if (ply != null && !(ply.matches("[0-9]{1,9}") && Integer.parseInt(ply) <= game.ply())) {
            throw new InvalidInputException("\"ply\" must be a whole number from 0 to %d, not %s."
                    .formatted(game.ply(), InvalidInputException.quote(ply)));
        }
        return ply == null ? game : game.at(Integer.parseInt(ply));
    }

    private void move(Context context) throws IOException {
        Body body = Body.of(context, "ply", "move", "revision");
        context.json(view(
                context,
                lobby.move(id(context), Browsers.of(context), body.count("ply"), revision(body), body.text("move"))));
    }

    private void hint(Context context) {
        Sitting sitting = lobby.find(id(context));
        if (!sitting.waitsFor(Browsers.of(context))) {
            throw new Refusal(Refusal.Kind.NOT_ALLOWED, "A hint is only for the player whose turn it is.");
        }
        Narrator narrator = viewer(context, sitting).narrator(sitting.game());
        CompletableFuture<Hint> hint = computers.work(() -> Hint.of(sitting.game(), computers.oracle()));
        context.future(() -> hint.thenAccept(found -> context.json(new HintView(
                sitting.revision(),
                found.move().toString(),
                found.advice(narrator, Site.LANGUAGE),
                found.advice(narrator.numberingPits(), Site.LANGUAGE)))));
    }

    private static void created(Context context, Sitting sitting) {
        context.status(HttpStatus.CREATED)
                .header("Location", "/api/games/" + sitting.id())
                .json(view(context, sitting));
    }

    private static @Nullable Long revision(Body body) {
        return body.has("revision") ? Long.valueOf(body.count("revision")) : null;
    }

    private static String id(Context context) {
        return context.pathParam("id");
    }

    private static GameView view(Context context, Sitting sitting) {
        return GameView.of(viewer(context, sitting));
    }

    static Viewer viewer(Context context, Sitting sitting) {
        return new Viewer(sitting, Browsers.of(context), Site.LANGUAGE);
    }
}
