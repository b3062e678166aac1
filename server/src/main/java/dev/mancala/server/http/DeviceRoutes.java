package dev.mancala.server.http;

import static dev.mancala.app.routes.Route.Cost.LIGHT;
import static dev.mancala.app.routes.Route.Cost.NEW_GAME;
import static dev.mancala.app.routes.Route.get;
import static dev.mancala.app.routes.Route.post;

import dev.mancala.app.games.GameService;
import dev.mancala.app.json.Json;
import dev.mancala.app.routes.Answer.Reply;
import dev.mancala.app.routes.Request;
import dev.mancala.app.routes.Route;
import dev.mancala.server.visitors.Devices;
import dev.mancala.server.visitors.QrCode;
import dev.mancala.server.visitors.Secret;
import dev.mancala.server.visitors.WebVisitor;
import java.util.List;

/** Getting from this device to another. */
record DeviceRoutes(RequestFilter filter, GameService games) {
    List<Route> table() {
        return List.of(
                get("/api/address", LIGHT, this::address),
                // Posted, so that the secret in a link stays out of a proxy's log.
                post(
                        "/api/qr",
                        LIGHT,
                        request -> Reply.json(Json.object()
                                .put(
                                        "rows",
                                        QrCode.of(request.body("text").text("text"))
                                                .rows()))),
                post("/api/devices/link", NEW_GAME, this::link),
                post("/api/devices/join", LIGHT, this::join));
    }

    private Reply address(Request request) {
        int port = HttpRoutes.context(request).req().getLocalPort();
        return Reply.json(Json.object()
                .put("address", filter.addresses().shared(port).orElse(null))
                .put("doubtful", filter.addresses().isDoubtful()));
    }

    private Reply link(Request request) {
        return Reply.json(Json.object()
                .put("link", filter.devices().issueLink(WebVisitor.of(request)).reveal()));
    }

    /** The games that this browser already has go along with it. */
    private Reply join(Request request) {
        Secret link = Secret.read(request.body("link").text("link")).orElse(null);
        Devices.Joined joined = filter.devices().join(WebVisitor.of(request), link);
        joined.games().forEach(games::onStoredChange);
        filter.remember(HttpRoutes.context(request), joined.secret());
        return Reply.NO_CONTENT;
    }
}
