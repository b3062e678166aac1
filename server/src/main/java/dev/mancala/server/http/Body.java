package dev.mancala.server.http;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.databind.JsonNode;
import dev.mancala.rules.InvalidInputException;
import dev.mancala.server.games.Refusal;
import dev.mancala.server.view.Json;
import io.javalin.http.Context;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A request's JSON object, read strictly: nothing is rounded, converted or assumed, and each refusal names its field. */
final class Body {
    private static final int MOST_BYTES = 64 * 1024;

    private final JsonNode fields;

    private Body(JsonNode fields, String name, List<String> known) {
        if (!fields.isObject()) {
            throw new InvalidInputException(name + " must be a JSON object.");
        }
        fields.fieldNames().forEachRemaining(field -> {
            if (!known.contains(field)) {
                throw new InvalidInputException("%s has an unknown field %s. It takes: %s."
                        .formatted(name, InvalidInputException.quote(field), String.join(", ", known)));
            }
        });
        this.fields = fields;
    }

    /** No body at all is read as an object with no fields. */
    static Body of(Context context, String... known) throws IOException {
        return upTo(MOST_BYTES, context, known);
    }

    static Body upTo(int mostBytes, Context context, String... known) throws IOException {
        byte[] bytes = bytes(context, mostBytes);
        return new Body(
                bytes.length == 0 ? Json.MAPPER.createObjectNode() : parse(bytes), "The request body", List.of(known));
    }

    /** A socket's message. */
    static Body of(String message, String... known) {
        return new Body(parse(message.getBytes(StandardCharsets.UTF_8)), "The message", List.of(known));
    }

    static byte[] bytes(Context context, int most) throws IOException {
        byte[] bytes = context.req().getInputStream().readNBytes(most + 1);
        if (bytes.length > most) {
            String limit = most < 1 << 20 ? (most >> 10) + " KiB" : (most >> 20) + " MiB";
            throw new Refusal(Refusal.Kind.TOO_LARGE, "too-large", limit);
        }
        return bytes;
    }

    boolean has(String name) {
        return fields.hasNonNull(name);
    }

    String text(String name) {
        return field(name, JsonNode::isTextual, "a string").textValue();
    }

    String textOrEmpty(String name) {
        return has(name) ? text(name) : "";
    }

    Map<String, String> namedTexts(String name) {
        return field(
                        name,
                        node -> node.isObject() && node.valueStream().allMatch(JsonNode::isTextual),
                        "an object of strings")
                .propertyStream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, entry -> entry.getValue().textValue()));
    }

    /** None if the field is missing. */
    List<Body> objects(String name, String... known) {
        return !has(name)
                ? List.of()
                : field(name, JsonNode::isArray, "an array")
                        .valueStream()
                        .map(item -> new Body(item, "Each of \"" + name + '"', List.of(known)))
                        .toList();
    }

    List<String> texts(String name) {
        return field(
                        name,
                        node -> node.isArray() && node.valueStream().allMatch(JsonNode::isTextual),
                        "an array of strings")
                .valueStream()
                .map(JsonNode::textValue)
                .toList();
    }

    int count(String name) {
        return field(name, node -> node.isInt() && node.intValue() >= 0, "a whole number from 0")
                .intValue();
    }

    <E extends Enum<E>> E oneOf(String name, E[] choices) {
        List<String> ids = Stream.of(choices)
                .map(choice -> choice.name().toLowerCase(Locale.ROOT))
                .toList();
        return choices[
                ids.indexOf(field(name, node -> ids.contains(node.asText()), "one of " + String.join(", ", ids))
                        .asText())];
    }

    boolean flag(String name) {
        return has(name) && field(name, JsonNode::isBoolean, "true or false").booleanValue();
    }

    Body object(String name, String... known) {
        return new Body(fields.path(name), '"' + name + '"', List.of(known));
    }

    private JsonNode field(String name, Predicate<JsonNode> fits, String kind) {
        if (!has(name)) {
            throw new InvalidInputException("\"%s\" is missing. It must be %s.".formatted(name, kind));
        }
        JsonNode value = fields.get(name);
        if (!fits.test(value)) {
            String shown = value.isNumber() || value.isBoolean()
                    ? value.asText()
                    : value.isTextual() ? "the string " + InvalidInputException.quote(value.asText()) : "that";
            throw new InvalidInputException("\"%s\" must be %s, not %s.".formatted(name, kind, shown));
        }
        return value;
    }

    private static JsonNode parse(byte[] bytes) {
        try {
            return Json.MAPPER.readTree(bytes);
        } catch (IOException e) {
            JsonLocation at = e instanceof JacksonException json ? json.getLocation() : null;
            String where = at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr();
            boolean twice = String.valueOf(e.getMessage()).startsWith("Duplicate");
            throw new InvalidInputException(
                    "The request body " + (twice ? "repeats a JSON field" : "is not valid JSON") + where + ".");
        }
    }
}
