package dev.mancala.app.view;

import dev.mancala.app.json.Json;
import dev.mancala.app.json.JsonObject;
import org.jspecify.annotations.Nullable;

/**
 * Someone in a game.
 *
 * @param wins in this series, counting this game once it is over
 * @param lastScore in the game before this one
 */
public record PlayerView(
        int number, String name, @Nullable Integer level, boolean mine, int score, int wins, int lastScore) {
    JsonObject json() {
        return Json.object()
                .put("number", number)
                .put("name", name)
                .put("level", level)
                .put("mine", mine)
                .put("score", score)
                .put("wins", wins)
                .put("lastScore", lastScore);
    }
}
