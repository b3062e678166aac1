package dev.mancala.server.http;

import dev.mancala.server.games.Lobby;
import dev.mancala.server.view.QrCode;
import dev.mancala.server.visitors.Devices;
import dev.mancala.server.visitors.Rations;
import dev.mancala.server.visitors.Secret;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Getting from this device to another. */
record DeviceRoutes(Door door, Lobby lobby) {
    record AddressView(@Nullable String address, boolean doubtful) {}

    void register(RoutesConfig routes) {
        routes.get(
                "/api/address",
                context -> context.json(new AddressView(
                        door.reach().shared(context.req().getLocalPort()).orElse(null),
                        door.reach().isDoubtful())));
        // Posted, so that the secret in a link stays out of a proxy's log.
        routes.post(
                "/api/qr",
                context -> context.json(QrCode.of(Body.of(context, "text").text("text"))));
        routes.post("/api/devices/link", context -> {
            door.rations().spend(Door.visitor(context), Rations.Kind.GAMES, 1);
            context.json(Map.of(
                    "link", door.devices().issueLink(Door.visitor(context)).reveal()));
        });
        routes.post("/api/devices/join", this::join);
    }

    /** The games that this browser already has go along with it. */
    private void join(Context context) throws IOException {
        Secret link = Secret.read(Body.of(context, "link").text("link")).orElse(null);
        Devices.Joined joined = door.devices().join(Door.visitor(context), link);
        joined.games().forEach(lobby::notice);
        door.remember(context, joined.secret());
        context.status(HttpStatus.NO_CONTENT);
    }
}
