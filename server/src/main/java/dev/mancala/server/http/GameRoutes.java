package dev.mancala.server.http;

import dev.mancala.rules.Game;
import dev.mancala.rules.InvalidInputException;
import dev.mancala.server.games.Lobby;
import dev.mancala.server.games.Sitting;
import dev.mancala.server.games.Undoing;
import dev.mancala.server.view.GameText;
import dev.mancala.server.view.GameView;
import dev.mancala.server.view.Viewer;
import dev.mancala.server.visitors.Rations;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Starting, playing and putting away games. */
record GameRoutes(Lobby lobby, Rations rations, Turnstile turnstile) {
    private static final int A_PAGE = 12;

    // Computers alone play their whole game unasked, at full speed.
    private static final int THOUGHTS_IN_A_GAME = 20;

    void register(RoutesConfig routes) {
        routes.post("/api/games", this::create);
        routes.get("/api/games", this::list);
        routes.get("/api/games/{id}", this::show);
        routes.delete("/api/games/{id}", context -> {
            lobby.delete(id(context), browser(context));
            context.status(HttpStatus.NO_CONTENT);
        });
        routes.post("/api/games/{id}/moves", this::move);
        routes.post("/api/games/{id}/undo", context -> {
            Long seen = revision(Body.of(context, "revision"));
            change(context, sitting -> Undoing.undo(sitting, browser(context), seen));
        });
        routes.post("/api/games/{id}/redo", context -> {
            Long seen = revision(Body.of(context, "revision"));
            change(context, sitting -> Undoing.redo(sitting, browser(context), seen));
        });
        routes.post("/api/games/{id}/rematch", context -> {
            rations.spend(Door.visitor(context), Rations.Kind.GAMES, 1);
            created(context, lobby.rematch(id(context), browser(context)));
        });
    }

    /** Makes a change to the game in the request's path, and replies with the game. */
    void change(Context context, UnaryOperator<Sitting> change) {
        turnstile.pass(() -> send(context, lobby.change(id(context), change)));
    }

    /** The game as it stands, or as it stood at the ply asked for. */
    static Game stage(Context context, Game game) {
        return game.at(count(context, "ply", game.ply(), game.ply()));
    }

    static Viewer viewer(Context context, Sitting sitting) {
        return new Viewer(sitting, browser(context), Door.locale(context));
    }

    static String id(Context context) {
        return context.pathParam("id");
    }

    static String browser(Context context) {
        return Door.visitor(context).browser();
    }

    private void create(Context context) throws IOException {
        Sitting sitting = NewGame.read(context);
        rations.spend(Door.visitor(context), Rations.Kind.GAMES, 1);
        if (sitting.series().players().stream().allMatch(player -> player.level() != null)) {
            rations.spend(Door.visitor(context), Rations.Kind.THOUGHTS, THOUGHTS_IN_A_GAME);
        }
        created(context, lobby.open(sitting));
    }

    private void list(Context context) {
        String show = Objects.requireNonNullElse(context.queryParam("show"), "unfinished");
        if (!show.matches("all|unfinished")) {
            throw new InvalidInputException(
                    "\"show\" must be all or unfinished, not " + InvalidInputException.quote(show) + ".");
        }
        context.json(
                lobby
                        .list(
                                browser(context),
                                show.equals("all"),
                                count(context, "skip", 0, Integer.MAX_VALUE),
                                A_PAGE)
                        .stream()
                        .map(sitting -> GameView.of(sitting, sitting.game(), Door.visitor(context)))
                        .toList());
    }

    private void show(Context context) {
        Sitting sitting = lobby.find(id(context));
        context.json(GameView.of(sitting, stage(context, sitting.game()), Door.visitor(context)));
    }

    private void move(Context context) throws IOException {
        Body body = Body.of(context, "ply", "move", "revision");
        int ply = body.count("ply");
        Long seen = revision(body);
        String move = body.text("move");
        change(context, sitting -> sitting.move(browser(context), ply, seen, move));
    }

    private static int count(Context context, String name, int usual, int most) {
        String given = context.queryParam(name);
        if (given != null && !(given.matches("[0-9]{1,9}") && Integer.parseInt(given) <= most)) {
            throw new InvalidInputException("\"%s\" must be a whole number from 0 to %d, not %s."
                    .formatted(name, most, InvalidInputException.quote(given)));
        }
        return given == null ? usual : Integer.parseInt(given);
    }

    private static void created(Context context, Sitting sitting) {
        send(context.status(HttpStatus.CREATED).header("Location", "/api/games/" + sitting.id()), sitting);
    }

    private static void send(Context context, Sitting sitting) {
        context.contentType("application/json")
                .result(GameText.of(sitting, Door.visitor(context)).getBytes(StandardCharsets.UTF_8));
    }

    private static @Nullable Long revision(Body body) {
        return body.has("revision") ? Long.valueOf(body.count("revision")) : null;
    }
}
