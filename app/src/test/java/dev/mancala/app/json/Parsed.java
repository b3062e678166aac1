package dev.mancala.app.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** A view as a client reads it. */
public final class Parsed {
    private Parsed() {}

    public static JsonNode of(Object view) {
        try {
            return new ObjectMapper().readTree(view.toString());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static List<String> texts(JsonNode array) {
        return array.valueStream().map(JsonNode::asText).toList();
    }
}
