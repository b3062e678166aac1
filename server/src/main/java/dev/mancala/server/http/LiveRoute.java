package dev.mancala.server.http;

import dev.mancala.server.games.Lobby;
import dev.mancala.server.view.GameView;
import dev.mancala.server.view.Viewer;
import io.javalin.config.RoutesConfig;
import io.javalin.websocket.WsConnectContext;
import java.util.Objects;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The socket that sends a game, and then the game again after every change. */
record LiveRoute(Lobby lobby) {
    private static final Logger LOG = LoggerFactory.getLogger(LiveRoute.class);
    private static final String PATH = "/api/games/{id}/live";
    private static final String LEAVE = "leave";

    void register(RoutesConfig routes) {
        routes.wsBeforeUpgrade(PATH, context -> {
            Browsers.refuseOtherSites(context);
            lobby.find(context.pathParam("id"));
        });
        routes.ws(PATH, socket -> {
            socket.onConnect(this::connect);
            socket.onClose(context ->
                    Optional.ofNullable(context.<Runnable>attribute(LEAVE)).ifPresent(Runnable::run));
            socket.onError(context -> LOG.debug("A socket failed", context.error()));
        });
    }

    private void connect(WsConnectContext socket) {
        // An idle socket would be closed after 30 seconds.
        socket.enableAutomaticPings();
        String browser = Browsers.hash(Objects.requireNonNullElse(socket.cookie(Browsers.COOKIE), ""));
        socket.attribute(LEAVE, lobby.watch(socket.pathParam("id"), sitting -> {
            if (socket.session.isOpen()) {
                socket.send(GameView.of(new Viewer(sitting, browser, Site.LANGUAGE)));
            }
        }));
    }
}
