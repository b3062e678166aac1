package dev.mancala.device;

import dev.mancala.app.json.Json;
import dev.mancala.app.json.JsonObject;

/** The call needs something that only the page can fetch. It has changed nothing, and is made again once it has that. */
final class MissingInput extends RuntimeException {
    private static final long serialVersionUID = 1;

    enum Kind {
        GAME,
        ALL_GAMES,
        FILE
    }

    private final Kind kind;

    MissingInput(Kind kind, String name) {
        super(name);
        this.kind = kind;
    }

    JsonObject json() {
        return Json.object().put("needs", Json.id(kind)).put("name", getMessage());
    }
}
