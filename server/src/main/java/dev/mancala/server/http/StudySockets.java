package dev.mancala.server.http;

import dev.mancala.engine.Analysis;
import dev.mancala.engine.Budget;
import dev.mancala.engine.Oracle;
import dev.mancala.engine.Review;
import dev.mancala.rules.Game;
import dev.mancala.rules.InvalidInputException;
import dev.mancala.server.games.Lobby;
import dev.mancala.server.games.Refusal;
import dev.mancala.server.live.Outbox;
import dev.mancala.server.study.Analysts;
import dev.mancala.server.view.Json;
import dev.mancala.server.view.RankedMove;
import dev.mancala.server.view.RemarkView;
import dev.mancala.server.visitors.Rations;
import dev.mancala.server.visitors.Visitor;
import io.javalin.config.RoutesConfig;
import io.javalin.websocket.WsContext;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.eclipse.jetty.websocket.api.StatusCode;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Sockets that take one game, send what the engine finds as it finds it, and close. Closing one stops its search. */
record StudySockets(Door door, Lobby lobby, Analysts analysts, Oracle oracle) {
    private static final Logger LOG = LoggerFactory.getLogger(StudySockets.class);
    private static final Duration LONGEST_ANALYSIS = Duration.ofSeconds(30);
    private static final int MOVES_OF_A_LINE = 16;
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(5);
    private static final int GAMES_TO_LOOK_AT = 50;
    private static final String ASKED = "asked";

    record AnalysisView(int depth, long nodes, List<RankedMove> moves, boolean done) {}

    private interface Study {
        void run(Game game, Body question, Locale locale, BooleanSupplier stop, Consumer<Object> reply);
    }

    void register(RoutesConfig routes) {
        register(routes, "/api/analysis", this::analyse, "rules", "position", "moves");
        register(routes, "/api/review", this::review, "rules", "position", "moves", "from");
    }

    private void register(RoutesConfig routes, String path, Study study, String... fields) {
        routes.wsBeforeUpgrade(path, context -> {
            door.rations().requireRoom(door.admit(context), Rations.Place.ANALYSIS);
            door.think(context);
        });
        routes.ws(path, socket -> {
            socket.onConnect(context ->
                    Farewells.add(context, door.rations().hold(Door.visitor(context), Rations.Place.ANALYSIS)));
            socket.onMessage(context -> {
                Outbox outbox = new Outbox(context.session);
                if (context.attribute(ASKED) != null) {
                    outbox.close(StatusCode.POLICY_VIOLATION);
                    return;
                }
                context.attribute(ASKED, true);
                context.session.setIdleTimeout(LONGEST_WAIT);
                attempt(
                        outbox,
                        Door.visitor(context).locale(),
                        () -> begin(context, outbox, study, Body.of(context.message(), fields)));
            });
            Farewells.register(socket);
        });
    }

    private void begin(WsContext socket, Outbox outbox, Study study, Body question) {
        Game game = GivenGame.read(question);
        Visitor visitor = Door.visitor(socket);
        refuseOwnGame(visitor.browser(), game);
        Farewells.add(
                socket,
                analysts.start(stop -> attempt(outbox, visitor.locale(), () -> {
                    study.run(game, question, visitor.locale(), stop, reply -> outbox.send(Json.write(reply)));
                    outbox.close(StatusCode.NORMAL);
                })));
    }

    /** This keeps honest players honest: nothing can stop one who opens another browser. */
    private void refuseOwnGame(String browser, Game game) {
        if (lobby.list(browser, false, 0, GAMES_TO_LOOK_AT).stream()
                .anyMatch(own -> own.forbidsHelpTo(browser)
                        && own.game().ply() > 0
                        && own.game().position().equals(game.position()))) {
            throw new Refusal(Refusal.Kind.NOT_ALLOWED, "no-help");
        }
    }

    private void analyse(Game game, Body question, Locale locale, BooleanSupplier stop, Consumer<Object> reply) {
        Budget budget = Budget.unlimited().time(LONGEST_ANALYSIS).until(stop);
        reply.accept(view(Analysis.of(game, budget, oracle, found -> reply.accept(view(found, false))), true));
    }

    private void review(Game game, Body question, Locale locale, BooleanSupplier stop, Consumer<Object> reply) {
        Review review = Review.of(
                game,
                question.has("from") ? question.count("from") : 0,
                oracle,
                stop,
                remark -> reply.accept(Map.of("remark", RemarkView.of(remark, locale))));
        reply.accept(Map.of("accuracy", RemarkView.accuracy(review, game), "done", true));
    }

    private static AnalysisView view(Analysis analysis, boolean done) {
        return new AnalysisView(analysis.depth(), analysis.nodes(), RankedMove.of(analysis, MOVES_OF_A_LINE), done);
    }

    private static void attempt(Outbox outbox, Locale locale, Runnable work) {
        try {
            work.run();
        } catch (Refusal e) {
            giveUp(outbox, e.say(locale));
        } catch (InvalidInputException e) {
            giveUp(outbox, String.valueOf(e.getMessage()));
        } catch (RuntimeException e) {
            LOG.error("An analysis failed", e);
            giveUp(outbox, Problems.UNEXPECTED);
        }
    }

    private static void giveUp(Outbox outbox, String problem) {
        outbox.send(Json.write(Map.of("problem", problem)));
        outbox.close(StatusCode.NORMAL);
    }
}
