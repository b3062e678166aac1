package dev.mancala.app.routes;

import dev.mancala.app.games.Visitor;
import dev.mancala.app.json.Body;
import dev.mancala.rules.Game;
import dev.mancala.rules.InvalidInputException;
import dev.mancala.rules.Rules;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A request, however it came. */
public interface Request {
    Visitor visitor();

    /** The part of the path that the route has in braces. */
    String parameter(String name);

    /** Every value that the query gives this name. */
    List<String> queries(String name);

    /** The body. A host need read only one byte more than the route takes. */
    byte[] bytes();

    default String browser() {
        return visitor().browser();
    }

    default Locale locale() {
        return visitor().locale();
    }

    default String id() {
        return parameter("id");
    }

    default Rules rules() {
        return Rules.parse(parameter("rules"));
    }

    default Body body(String... knownFields) {
        return Body.of(bytes(), knownFields);
    }

    default Optional<String> query(String name) {
        return queries(name).stream().findFirst();
    }

    default int count(String name, int usual, int most) {
        String given = query(name).orElse(null);
        if (given != null && !(given.matches("[0-9]{1,9}") && Integer.parseInt(given) <= most)) {
            throw new InvalidInputException("\"%s\" must be a whole number from 0 to %d, not %s."
                    .formatted(name, most, InvalidInputException.quote(given)));
        }
        return given == null ? usual : Integer.parseInt(given);
    }

    /** The game as it stands, or as it stood at the ply asked for. */
    default Game stageOf(Game game) {
        return game.at(count("ply", game.ply(), game.ply()));
    }
}
