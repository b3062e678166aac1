package dev.mancala.device;

import dev.mancala.app.errors.Refusal;
import dev.mancala.app.games.Visitor;
import dev.mancala.app.json.Body;
import dev.mancala.app.routes.Answer;
import dev.mancala.app.routes.Request;
import dev.mancala.app.routes.Route;
import java.util.List;
import java.util.stream.IntStream;

/** A request as the page hands it over: its path in decoded segments, and its query as a list of names and values. */
final class DeviceRequest implements Request {
    private final Route route;
    private final Body call;
    private final Visitor visitor;
    private final byte[] bytes;

    DeviceRequest(List<Route> table, Body call, Visitor visitor, byte[] bytes) {
        this.call = call;
        this.visitor = visitor;
        this.bytes = bytes;
        route = table.stream()
                .filter(row ->
                        row.method().name().equals(call.text("method")) && matches(segments(row), call.texts("path")))
                .findFirst()
                .orElseThrow(() -> new Refusal(Refusal.Kind.NOT_FOUND, "no-route"));
    }

    Answer answer() {
        return route.answer(this);
    }

    @Override
    public Visitor visitor() {
        return visitor;
    }

    @Override
    public String parameter(String name) {
        return call.texts("path").get(segments(route).indexOf("{" + name + "}"));
    }

    @Override
    public List<String> queries(String name) {
        return call.objects("query", "name", "value").stream()
                .filter(pair -> pair.text("name").equals(name))
                .map(pair -> pair.text("value"))
                .toList();
    }

    @Override
    public byte[] bytes() {
        return bytes;
    }

    private static List<String> segments(Route route) {
        return List.of(route.path().substring("/api/".length()).split("/", -1));
    }

    private static boolean matches(List<String> pattern, List<String> path) {
        return pattern.size() == path.size()
                && IntStream.range(0, path.size())
                        .allMatch(i ->
                                pattern.get(i).startsWith("{") || pattern.get(i).equals(path.get(i)));
    }
}
