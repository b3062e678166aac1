package dev.mancala.server.http;

import dev.mancala.server.games.Offer;
import dev.mancala.server.games.Offers;
import dev.mancala.server.games.Person;
import dev.mancala.server.games.Seating;
import dev.mancala.server.games.Sitting;
import dev.mancala.server.live.Company;
import dev.mancala.server.live.Phrase;
import dev.mancala.server.visitors.Rations;
import dev.mancala.server.visitors.Secret;
import dev.mancala.server.visitors.Visitor;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;

/** What passes between people who are not at the same screen. */
record FriendRoutes(GameRoutes games, Company company) {
    void register(RoutesConfig routes) {
        routes.post("/api/games/{id}/join", context -> {
            Body body = Body.of(context, "invite", "name");
            Person guest = Person.of(GameRoutes.browser(context), body.textOrEmpty("name"));
            String invite = Secret.read(body.text("invite")).map(Secret::hash).orElse("");
            games.change(context, sitting -> Seating.join(sitting, guest, invite));
        });
        routes.post("/api/games/{id}/name", context -> {
            Person named = Person.of(
                    GameRoutes.browser(context), Body.of(context, "name").text("name"));
            games.change(context, sitting -> Seating.rename(sitting, named));
        });
        routes.post(
                "/api/games/{id}/resign",
                context -> games.change(context, sitting -> Offers.resign(sitting, GameRoutes.browser(context))));
        routes.post("/api/games/{id}/offer", context -> {
            Offer.Kind kind = kind(context);
            games.change(context, sitting -> Offers.make(sitting, GameRoutes.browser(context), kind));
        });
        routes.post("/api/games/{id}/accept", context -> {
            Offer.Kind kind = kind(context);
            games.change(context, sitting -> Offers.accept(sitting, GameRoutes.browser(context), kind));
        });
        routes.post(
                "/api/games/{id}/decline",
                context -> games.change(context, sitting -> Offers.drop(sitting, GameRoutes.browser(context))));
        routes.post("/api/games/{id}/say", this::say);
    }

    private void say(Context context) throws IOException {
        Phrase phrase = Body.of(context, "phrase").oneOf("phrase", Phrase.values());
        Visitor visitor = Door.visitor(context);
        Sitting sitting = games.lobby().find(GameRoutes.id(context));
        sitting.requireSeat(visitor.browser());
        games.rations().spend(visitor, Rations.Kind.PHRASES, 1);
        sitting.series().players().stream()
                .filter(player -> player.isAt(visitor.browser()))
                .findFirst()
                .ifPresent(player -> company.say(sitting.id(), player.number(), phrase));
        context.status(HttpStatus.NO_CONTENT);
    }

    private static Offer.Kind kind(Context context) throws IOException {
        return Body.of(context, "offer").oneOf("offer", Offer.Kind.values());
    }
}
