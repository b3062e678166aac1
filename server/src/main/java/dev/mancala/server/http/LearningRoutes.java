package dev.mancala.server.http;

import dev.mancala.engine.puzzle.Puzzles;
import dev.mancala.rules.InvalidInputException;
import dev.mancala.server.view.CourseView;
import dev.mancala.server.view.PuzzleView;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;

/** Lessons and puzzles. Progress is the browser's own business. */
final class LearningRoutes {
    private LearningRoutes() {}

    static void register(RoutesConfig routes) {
        routes.get("/api/courses", context -> context.json(CourseView.all(Door.locale(context))));
        routes.get(
                "/api/puzzles",
                context ->
                        context.json(Puzzles.all().stream().map(PuzzleView::of).toList()));
        routes.get("/api/puzzles/daily", context -> context.json(PuzzleView.of(Puzzles.ofTheDay(day(context)))));
    }

    /** The client says what day it is, since its midnight may not be the server's. */
    private static LocalDate day(Context context) {
        String date = context.queryParam("date");
        try {
            return date == null ? LocalDate.now(ZoneOffset.UTC) : LocalDate.parse(date);
        } catch (DateTimeParseException e) {
            throw new InvalidInputException(
                    "\"date\" must be like 2026-01-31, not " + InvalidInputException.quote(String.valueOf(date)) + ".");
        }
    }
}
