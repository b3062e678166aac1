package dev.mancala.server.http;

import dev.mancala.server.games.Lobby;
import dev.mancala.server.games.Refusal;
import dev.mancala.server.view.QrCode;
import dev.mancala.server.visitors.DeviceLinks;
import dev.mancala.server.visitors.Rations;
import dev.mancala.server.visitors.Secret;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Getting from this device to another. */
record DeviceRoutes(Door door, Lobby lobby, DeviceLinks links) {
    record AddressView(@Nullable String address) {}

    void register(RoutesConfig routes) {
        routes.get(
                "/api/address",
                context -> context.json(new AddressView(
                        door.reach().shared(context.req().getLocalPort()).orElse(null))));
        // Posted, so that the secret in a link stays out of a proxy's log.
        routes.post(
                "/api/qr",
                context -> context.json(QrCode.of(Body.of(context, "text").text("text"))));
        routes.post("/api/devices/link", context -> {
            door.rations().spend(Door.visitor(context), Rations.Kind.GAMES, 1);
            context.json(Map.of("link", links.issue(Door.visitor(context)).reveal()));
        });
        routes.post("/api/devices/join", this::join);
    }

    /** The games that this browser already has go along with it. */
    private void join(Context context) throws IOException {
        Secret secret = Secret.read(Body.of(context, "link").text("link"))
                .flatMap(links::redeem)
                .orElseThrow(() -> new Refusal(Refusal.Kind.NOT_FOUND, "link-spent"));
        lobby.handOver(GameRoutes.browser(context), secret.hash());
        door.remember(context, secret);
        context.status(HttpStatus.NO_CONTENT);
    }
}
