package dev.mancala.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Set;

/** The OpenAPI document, as something that every reply in every test is held to. */
final class Contract {
    static final ObjectMapper JSON = new ObjectMapper();
    static final JsonNode DOCUMENT = load();

    private static final SchemaRegistry SCHEMAS = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);

    // A seat is refused with 403 too, so that status is held to no route.
    private static final Set<Integer> ANY_ROUTE_MAY_GIVE = Set.of(403, 429, 500, 503);

    private Contract() {}

    static void check(String method, String path, int status, String type, JsonNode body) {
        JsonNode responses = operation(method, path).path("responses");
        // What is not a route at all is refused too.
        boolean isGeneral =
                ANY_ROUTE_MAY_GIVE.contains(status) || (responses.isMissingNode() && (status == 404 || status == 405));
        JsonNode response = isGeneral || (status >= 400 && responses.has(Integer.toString(status)))
                ? DOCUMENT.at("/components/responses/Problem")
                : responses.path(Integer.toString(status));
        assertThat(response.isObject())
                .as("%s %s is documented to give %d", method, path, status)
                .isTrue();
        if (response.has("content")) {
            JsonNode schema =
                    response.get("content").path(type.replaceFirst(";.*", "")).path("schema");
            assertThat(schema.isObject())
                    .as("%s %s is documented to give %s", method, path, type)
                    .isTrue();
            validate(schema, body);
        }
    }

    /** For a socket's message. */
    static void checkAs(String schema, JsonNode message) {
        validate(DOCUMENT.at("/components/schemas/" + schema), message);
    }

    private static void validate(JsonNode schema, JsonNode body) {
        ObjectNode whole = schema.deepCopy();
        whole.set("components", DOCUMENT.get("components"));
        assertThat(SCHEMAS.getSchema(whole).validate(body)).isEmpty();
    }

    private static JsonNode operation(String method, String path) {
        return DOCUMENT.get("paths")
                .propertyStream()
                .filter(route ->
                        path.replaceFirst("\\?.*", "").matches(route.getKey().replaceAll("\\{\\w+}", "[^/]+")))
                .map(route -> route.getValue().path(method.toLowerCase(Locale.ROOT)))
                .findAny()
                .orElse(MissingNode.getInstance());
    }

    /** Clients must allow for new fields, but here a field that is not documented is a failure. */
    private static JsonNode load() {
        try (InputStream in = Server.class.getResourceAsStream("openapi.json")) {
            JsonNode document = JSON.readTree(in);
            close(document);
            return document;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void close(JsonNode node) {
        node.forEach(Contract::close);
        if (node.has("properties") && !node.has("additionalProperties")) {
            ((ObjectNode) node).put("additionalProperties", false);
        }
    }
}
