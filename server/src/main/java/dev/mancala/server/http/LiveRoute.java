package dev.mancala.server.http;

import dev.mancala.server.games.Lobby;
import dev.mancala.server.live.Company;
import dev.mancala.server.live.Guest;
import dev.mancala.server.live.Outbox;
import dev.mancala.server.visitors.Rations;
import dev.mancala.server.visitors.Visitor;
import io.javalin.config.RoutesConfig;
import io.javalin.websocket.WsContext;
import java.util.Optional;
import org.eclipse.jetty.websocket.api.StatusCode;
import org.jdbi.v3.core.JdbiException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The socket that sends a game, and then the game again after every change. */
record LiveRoute(Door door, Lobby lobby, Company company) {
    private static final Logger LOG = LoggerFactory.getLogger(LiveRoute.class);
    private static final String PATH = "/api/games/{id}/live";
    private static final String GUEST = "guest";
    private static final int LONGEST_MESSAGE = 1024;

    void register(RoutesConfig routes) {
        routes.wsBeforeUpgrade(PATH, context -> {
            door.rations().requireRoom(door.admit(context), Rations.Place.SOCKET);
            lobby.find(context.pathParam("id"));
        });
        routes.ws(PATH, socket -> {
            socket.onConnect(this::connect);
            socket.onMessage(context -> hear(context, context.message()));
            socket.onBinaryMessage(context -> hear(context, ""));
            Farewells.register(socket);
        });
    }

    private void connect(WsContext socket) {
        socket.session.setMaxTextMessageSize(LONGEST_MESSAGE);
        String game = socket.pathParam("id");
        Visitor visitor = Door.visitor(socket);
        Outbox outbox = new Outbox(socket.session);
        Guest guest = new Guest(game, visitor, outbox, socket.queryParam("company") != null, company);
        socket.attribute(GUEST, guest);
        Farewells.add(socket, door.rations().hold(visitor, Rations.Place.SOCKET));
        try {
            Farewells.add(socket, lobby.watch(game, guest));
            Farewells.add(socket, company.admit(guest));
        } catch (JdbiException e) {
            LOG.debug("A game could not be read for its socket", e);
            outbox.close(StatusCode.TRY_AGAIN_LATER);
        }
    }

    private static void hear(WsContext socket, String message) {
        Optional.ofNullable(socket.<Guest>attribute(GUEST)).ifPresent(guest -> guest.hear(message));
    }
}
