package dev.mancala.server.http;

import dev.mancala.rules.Game;
import dev.mancala.rules.InvalidInputException;
import dev.mancala.rules.Limits;
import dev.mancala.rules.Rules;
import dev.mancala.rules.record.GameRecord;
import dev.mancala.rules.record.RecordReader;
import dev.mancala.server.games.Lobby;
import dev.mancala.server.view.RecordView;
import dev.mancala.server.view.StageView;
import dev.mancala.server.view.Student;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Reading and writing records, and showing any stage of a game that is not stored. */
record RecordRoutes(Door door, Lobby lobby) {
    private static final String OGN = "text/x-oware-ogn; charset=utf-8";
    private static final int MOST_PROBLEMS = 100;

    // A record's tree takes far more room as JSON than as text.
    private static final int BYTES_IN_A_TREE = 4 * Limits.BYTES_IN_A_RECORD;

    record FileView(List<RecordView> games, List<String> warnings, List<String> problems) {}

    void register(RoutesConfig routes) {
        routes.post("/api/stage", RecordRoutes::stage);
        routes.post("/api/records", this::read);
        routes.post(
                "/api/records/ogn",
                context -> send(
                        context,
                        GivenGame.record(Body.upTo(BYTES_IN_A_TREE, context, "rules", "position", "tags", "line"))));
        routes.get(
                "/api/games/{id}/record",
                context -> send(
                        context,
                        GameRoutes.viewer(context, lobby.find(context.pathParam("id")))
                                .record()));
    }

    private static void stage(Context context) throws IOException {
        Body body = Body.upTo(Limits.BYTES_IN_A_RECORD, context, "rules", "position", "moves", "player", "names");
        Game game = GivenGame.read(body);
        Integer player = body.has("player") ? Integer.valueOf(body.count("player")) : null;
        int seats = game.rules().board().seats().size();
        if (player != null && player >= seats) {
            throw new InvalidInputException("\"player\" must be from 0 to %d, not %d.".formatted(seats - 1, player));
        }
        Student student =
                new Student(player, body.has("names") ? body.texts("names") : List.of(), Door.locale(context));
        context.json(StageView.of(game, student, student.isToMove(game)));
    }

    private void read(Context context) throws IOException {
        door.think(context);
        String rules = context.queryParam("rules");
        RecordReader reader = new RecordReader(
                new ByteArrayInputStream(Body.bytes(context, Limits.BYTES_IN_A_RECORD)),
                Objects.requireNonNullElse(context.queryParam("name"), "The text"),
                rules == null ? null : Rules.parse(rules));
        FileView file = new FileView(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        while (reader.hasNext()) {
            try {
                file.games.add(RecordView.of(reader.next(warning -> note(file.warnings, warning))));
            } catch (InvalidInputException e) {
                note(file.problems, String.valueOf(e.getMessage()));
            }
        }
        if (file.games.isEmpty()) {
            throw new InvalidInputException(
                    file.problems.isEmpty() ? "There is no game in that." : file.problems.get(0));
        }
        context.json(file);
    }

    private static void note(List<String> notes, String note) {
        if (notes.size() < MOST_PROBLEMS) {
            notes.add(note);
        }
    }

    private static void send(Context context, GameRecord record) {
        context.contentType(OGN)
                .header(
                        "Content-Disposition",
                        "attachment; filename=\""
                                + record.game().rules().variant().id() + ".ogn\"")
                .result(record.toString().getBytes(StandardCharsets.UTF_8));
    }
}
