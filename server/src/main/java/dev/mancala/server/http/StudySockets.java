package dev.mancala.server.http;

import dev.mancala.engine.Analysis;
import dev.mancala.engine.Budget;
import dev.mancala.engine.Oracle;
import dev.mancala.engine.Review;
import dev.mancala.rules.Game;
import dev.mancala.rules.InvalidInputException;
import dev.mancala.rules.Move;
import dev.mancala.server.games.Refusal;
import dev.mancala.server.study.Analysts;
import dev.mancala.server.view.RemarkView;
import io.javalin.config.RoutesConfig;
import io.javalin.websocket.WsContext;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Sockets that take one game, send what the engine finds as it finds it, and close. Closing one stops its search. */
record StudySockets(Analysts analysts, Oracle oracle) {
    private static final Logger LOG = LoggerFactory.getLogger(StudySockets.class);
    private static final Duration LONGEST_ANALYSIS = Duration.ofSeconds(30);
    private static final int MOVES_OF_A_LINE = 16;
    private static final String STOP = "stop";

    record Ranked(String move, double score, boolean exact, List<String> line) {}

    record AnalysisView(int depth, long nodes, List<Ranked> moves, boolean done) {}

    private interface Study {
        void run(Game game, Body question, BooleanSupplier stop, Consumer<Object> reply);
    }

    void register(RoutesConfig routes) {
        register(routes, "/api/analysis", this::analyse, "rules", "position", "moves");
        register(routes, "/api/review", this::review, "rules", "position", "moves", "from");
    }

    private void register(RoutesConfig routes, String path, Study study, String... fields) {
        routes.wsBeforeUpgrade(path, Browsers::refuseOtherSites);
        routes.ws(path, socket -> {
            socket.onMessage(context -> {
                if (context.attribute(STOP) == null) {
                    context.enableAutomaticPings();
                    attempt(context, () -> begin(context, study, Body.of(context.message(), fields)));
                }
            });
            socket.onClose(context ->
                    Optional.ofNullable(context.<Runnable>attribute(STOP)).ifPresent(Runnable::run));
            socket.onError(context -> LOG.debug("A socket failed", context.error()));
        });
    }

    private void begin(WsContext socket, Study study, Body question) {
        Game game = GivenGame.read(question);
        socket.attribute(
                STOP,
                analysts.start(stop -> attempt(socket, () -> {
                    study.run(game, question, stop, reply -> send(socket, reply));
                    socket.closeSession();
                })));
    }

    private void analyse(Game game, Body question, BooleanSupplier stop, Consumer<Object> reply) {
        Budget budget = Budget.unlimited().time(LONGEST_ANALYSIS).until(stop);
        reply.accept(view(Analysis.of(game, budget, oracle, found -> reply.accept(view(found, false))), true));
    }

    private void review(Game game, Body question, BooleanSupplier stop, Consumer<Object> reply) {
        Review review = Review.of(
                game,
                question.has("from") ? question.count("from") : 0,
                oracle,
                stop,
                remark -> reply.accept(Map.of("remark", RemarkView.of(remark, Site.LANGUAGE))));
        reply.accept(Map.of("accuracy", RemarkView.accuracy(review, game), "done", true));
    }

    private static AnalysisView view(Analysis analysis, boolean done) {
        List<Ranked> moves = analysis.lines().stream()
                .map(line -> new Ranked(
                        line.move().toString(),
                        line.score(),
                        line.exact(),
                        line.moves().stream()
                                .limit(MOVES_OF_A_LINE)
                                .map(Move::toString)
                                .toList()))
                .toList();
        return new AnalysisView(analysis.depth(), analysis.nodes(), moves, done);
    }

    private static void attempt(WsContext socket, Runnable work) {
        try {
            work.run();
        } catch (RuntimeException e) {
            boolean expected = e instanceof InvalidInputException || e instanceof Refusal;
            if (!expected) {
                LOG.error("An analysis failed", e);
            }
            send(socket, Map.of("problem", expected ? String.valueOf(e.getMessage()) : Problems.UNEXPECTED));
            socket.closeSession();
        }
    }

    private static void send(WsContext socket, Object reply) {
        if (socket.session.isOpen()) {
            socket.send(reply);
        }
    }
}
