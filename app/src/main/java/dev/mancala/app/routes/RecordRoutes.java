package dev.mancala.app.routes;

import dev.mancala.app.games.GameService;
import dev.mancala.app.jobs.EngineJob;
import dev.mancala.app.json.Body;
import dev.mancala.app.json.Json;
import dev.mancala.app.routes.Answer.Reply;
import dev.mancala.app.view.RecordView;
import dev.mancala.app.view.Viewer;
import dev.mancala.rules.InvalidInputException;
import dev.mancala.rules.Rules;
import dev.mancala.rules.record.GameRecord;
import dev.mancala.rules.record.RecordReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Reading and writing records. */
record RecordRoutes(GameService games) {
    private static final int MOST_PROBLEMS = 100;

    Reply ofStoredGame(Request request) {
        return file(new Viewer(games.find(request.id()), request.browser(), request.locale()).record());
    }

    Answer read(Request request) {
        byte[] bytes = request.bytes();
        String name = request.query("name").orElse("The text");
        Rules rules = request.query("rules").map(Rules::parse).orElse(null);
        return replaying(bytes, () -> {
            try {
                return readAll(new RecordReader(new ByteArrayInputStream(bytes), name, rules));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    Answer write(Request request) {
        byte[] bytes = request.bytes();
        return replaying(bytes, () -> file(GivenGame.record(Body.of(bytes, "rules", "position", "tags", "line"))));
    }

    private static Answer replaying(byte[] body, Supplier<Reply> work) {
        return ReplyJob.later(
                EngineJob.Kind.COUNTED, body.length, GivenGame.replayedBytes(body.length), context -> work.get());
    }

    private static Reply readAll(RecordReader reader) throws IOException {
        List<Json.Written> read = new ArrayList<>();
        List<String> warnings = new ArrayList<>();
        List<String> problems = new ArrayList<>();
        while (reader.hasNext()) {
            try {
                read.add(new Json.Written(RecordView.of(reader.next(warning -> note(warnings, warning)))
                        .toString()));
            } catch (InvalidInputException e) {
                note(problems, String.valueOf(e.getMessage()));
            }
        }
        if (read.isEmpty()) {
            throw new InvalidInputException(problems.isEmpty() ? "There is no game in that." : problems.get(0));
        }
        return Reply.json(
                Json.object().put("games", read).put("warnings", warnings).put("problems", problems));
    }

    private static void note(List<String> notes, String note) {
        if (notes.size() < MOST_PROBLEMS) {
            notes.add(note);
        }
    }

    private static Reply file(GameRecord record) {
        String name = record.game().rules().variant().id() + ".ogn";
        return new Reply(
                200,
                Map.of(
                        Reply.TYPE,
                        "text/x-oware-ogn; charset=utf-8",
                        "Content-Disposition",
                        "attachment; filename=\"" + name + '"'),
                record.toString());
    }
}
