package dev.mancala.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PlayingTest extends RunningServer {
    private static final String LAST_MOVE = "'position': '0-0-0-0-0-1-0-0-2-0-0-3-26-16-S'";

    @Test
    void aMoveIsAnsweredWithTheGameAndItsEvents() {
        Browser.Reply reply = me.move(me.start(TWO_PEOPLE), 0, "3");

        assertThat(reply.status()).isEqualTo(200);
        assertThat(reply.texts("/moves")).containsExactly("C");
        assertThat(reply.text("/revision")).isEqualTo("1");
        assertThat(reply.text("/state/position")).isEqualTo("4-4-0-5-5-5-4-4-4-4-4-4-1-0-S");
        assertThat(reply.json().get("events").findValuesAsText("kind"))
                .containsExactly("lift", "drop", "drop", "drop", "drop", "extra-turn");
        assertThat(reply.text("/refusals/2")).isEqualTo("That pit is empty.");
    }

    @Test
    void movesAreCheckedInOrder() {
        String game = me.start(TWO_PEOPLE);
        me.move(game, 0, "C");

        assertThat(stranger.move(game, 0, "C").status()).isEqualTo(403);
        assertThat(me.move(game, 0, "c").status()).isEqualTo(200);
        assertThat(me.move(game, 0, "D").status()).isEqualTo(409);
        assertThat(me.move(game, 2, "nonsense").status()).isEqualTo(409);
        assertThat(me.post(game + "/moves", "{'ply': 1, 'move': 'A', 'revision': 0}")
                        .status())
                .isEqualTo(409);
        assertThat(me.move(game, 1, "C").status()).isEqualTo(422);
        assertThat(me.move(game, 1, "AB").status()).isEqualTo(422);
        assertThat(me.get(game).text("/revision")).isEqualTo("1");
    }

    @Test
    void nobodyMovesForTheComputer() {
        String game = me.start("{'rules': 'oware', 'seats': ['level:10', 'me']}");

        Browser.Reply reply = me.move(game, 0, "A");

        // On a machine slow enough for the computer to have moved meanwhile, the ply is stale instead.
        assertThat(reply.text("/detail")).containsAnyOf("not your turn", "at ply 1");
    }

    @Test
    void ofMovesRacingForOnePlyExactlyOneWins() {
        String game = me.start(TWO_PEOPLE);

        assertThat(Browser.atOnce(List.of("A", "B", "D", "E", "F"), move -> me.move(game, 0, move)))
                .containsExactlyInAnyOrder(200, 409, 409, 409, 409);
    }

    @Test
    void theSocketSendsTheGameAndThenEachMove() {
        String game = me.start(AGAINST_COMPUTER);
        List<JsonNode> messages = me.follow(game, "http://127.0.0.1:" + server.port());
        await().until(() -> messages.size() == 1);

        me.move(game, 0, "F");

        await().until(() -> messages.size() == 3);
        assertThat(messages).map(message -> message.get("moves").size()).containsExactly(0, 1, 2);
        assertThat(messages.get(2).at("/events/0/seat").asInt()).isEqualTo(1);
        assertThat(messages.get(2)).isEqualTo(me.get(game).json());
        assertThat(me.get(game + "?ply=1").json().get("events"))
                .isEqualTo(messages.get(1).get("events"));
    }

    @Test
    void undoTakesBackTheReplyTooAndRedoBringsBothBack() {
        String game = me.start(AGAINST_COMPUTER);
        assertThat(me.post(game + "/undo", "").status()).isEqualTo(409);
        me.move(game, 0, "F");
        List<String> played = awaitMoves(game, 2);

        assertThat(stranger.post(game + "/undo", "").status()).isEqualTo(403);
        assertThat(me.post(game + "/undo", "").texts("/moves")).isEmpty();
        Browser.Reply redone = me.post(game + "/redo", "");

        assertThat(redone.texts("/moves")).isEqualTo(played);
        assertThat(redone.text("/revision")).isEqualTo("4");
    }

    @Test
    void aNewMoveEndsRedo() {
        String game = me.start(TWO_PEOPLE);
        me.move(game, 0, "A");
        me.post(game + "/undo", "{'revision': 1}");
        me.move(game, 0, "B");

        assertThat(me.post(game + "/redo", "").status()).isEqualTo(409);
    }

    @Test
    void aRematchChangesSeatsAndKeepsTheTallyAndTheHandicap() {
        String game = me.start(
                "{'rules': 'kalah', 'seats': ['me', 'me'], 'handicap': {'seat': 0, 'seeds': 3}, " + LAST_MOVE + "}");
        assertThat(me.post(game + "/rematch", "").status()).isEqualTo(409);
        assertThat(me.move(game, 0, "F").texts("/state/stores")).containsExactly("30", "21");

        Browser.Reply next = me.post(game + "/rematch", "");

        assertThat(next.json().get("players").findValuesAsText("number")).containsExactly("2", "1");
        assertThat(next.json().get("players").findValuesAsText("wins")).containsExactly("0", "1");
        assertThat(next.texts("/state/stores")).containsExactly("26", "19");
        assertThat(me.post(game + "/rematch", "").text("/id")).isEqualTo(next.text("/id"));
    }

    @Test
    void aRematchIsGivenFromItsStartEvenIfTheComputerOpens() {
        String game = me.start("{'rules': 'kalah', 'seats': ['me', 'level:1'], " + LAST_MOVE + "}");
        me.move(game, 0, "F");

        Browser.Reply next = me.post(game + "/rematch", "");

        assertThat(next.texts("/seats")).containsExactly("level:1", "me");
        assertThat(next.texts("/moves")).isEmpty();
    }

    @Test
    void seatsAreNamedAsTheyStandAfterASwap() {
        String game = me.start(
                "{'rules': 'kalah:pie=on', 'seats': ['level:1', 'me'], 'position': '4-4-0-5-5-0-5-5-5-5-4-4-2-0-N;pie=open'}");

        Browser.Reply swapped = me.move(game, 0, "swap");

        assertThat(swapped.texts("/seats")).containsExactly("me", "level:1");
        assertThat(swapped.text("/commentary/caption")).isEqualTo("You swapped sides.");
        await().until(() -> me.get(game).texts("/moves").size() > 1);
    }

    @Test
    void aRandomStartIsTheSameForBothSides() {
        Browser.Reply game =
                me.post("/api/games", "{'rules': 'oware', 'seats': ['me', 'me'], 'randomStart': true, 'opener': 1}");

        List<String> pits = game.texts("/state/pits");
        assertThat(pits.subList(0, 6)).isEqualTo(pits.subList(6, 12)).isNotEqualTo(Collections.nCopies(6, "4"));
        assertThat(game.text("/players/0/name")).isEqualTo("Player 2");
    }

    @Test
    void anEndlessMoveGivesAShortReplyThatStillReplays() {
        String game =
                me.start("{'rules': 'nam-nam', 'seats': ['me', 'me'], 'position': '3-1-0-2-1-0-2-1-0-1-0-1-16-20-S'}");
        Map<Integer, Integer> seeds = new HashMap<>();
        me.get(game).texts("/layout/seeds").forEach(count -> seeds.put(seeds.size(), Integer.valueOf(count)));

        Browser.Reply reply = me.move(game, 0, "A");

        assertThat(reply.json().get("events").size()).isBetween(400, 450);
        for (JsonNode event : reply.json().get("events")) {
            assertThat(seeds.merge(
                            event.get("from").asInt(), -event.get("seeds").asInt(), Integer::sum))
                    .isNotNegative();
            seeds.merge(event.get("to").asInt(), event.get("seeds").asInt(), Integer::sum);
        }
        assertThat(IntStream.range(0, 14).mapToObj(hole -> seeds.get(hole).toString()))
                .isEqualTo(reply.texts("/layout/seeds"));
    }

    @Test
    void peopleAndComputersShareAGameOfFour() {
        String game = me.start("{'rules': 'kpo:players=4', 'seats': ['level:3', 'me', 'level:3', 'me']}");
        awaitMoves(game, 1);

        assertThat(me.get(game).json().get("players").findValuesAsText("name"))
                .containsExactly("Frog 1", "Player 2", "Frog 3", "Player 4");
        assertThat(me.move(game, 1, "E:cw").status()).isEqualTo(200);
        awaitMoves(game, 3);
        assertThat(me.get(game).text("/state/turn")).isEqualTo("3");
    }

    @Test
    void aFreeSetUpAndAChoiceInMidMoveAreStoredLikeAnyMove() {
        String omweso = me.start("{'rules': 'omweso:free-setup=on', 'seats': ['me', 'level:5']}");
        me.move(omweso, 0, "setup:2-2-2-2-2-2-2-2-2-2-2-2-2-2-1-3");
        assertThat(awaitMoves(omweso, 2)).allMatch(move -> move.startsWith("setup:"));

        String bao = me.start("{'rules': 'bao', 'seats': ['me', 'me']}");
        List<String> moves = List.of("f2:ccw", "c3:ccw", "d2:ccw", "c3:ccw", "e2:cw", "f3:ccw", "h2:ccw");
        IntStream.range(0, moves.size()).forEach(ply -> me.move(bao, ply, moves.get(ply)));
        assertThat(me.get(bao).json().get("choices").findValuesAsText("label")).containsExactly("Stop", "Safari");
        assertThat(me.get(bao).text("/layout/roles/0/id")).isEqualTo("house");
    }

    @Test
    void aHintIsForThePlayerToMove() {
        String game = me.start(TWO_PEOPLE);

        assertThat(me.get(game + "/hint").text("/spoken")).startsWith("Try pit ");
        assertThat(stranger.get(game + "/hint").status()).isEqualTo(403);
    }

    @Test
    void eachBrowserListsAndDeletesOnlyItsOwnUnfinishedGames() {
        String waiting = me.start(TWO_PEOPLE);
        me.move(me.start("{'rules': 'kalah', 'seats': ['me', 'me'], " + LAST_MOVE + "}"), 0, "F");

        assertThat(me.get("/api/games").json())
                .singleElement()
                .isEqualTo(me.get(waiting).json());
        assertThat(stranger.get("/api/games").json()).isEmpty();
        assertThat(stranger.get(waiting).texts("/seats")).containsOnly("other");
        assertThat(stranger.send("DELETE", waiting, "").status()).isEqualTo(403);
        assertThat(me.send("DELETE", waiting, "").status()).isEqualTo(204);
        assertThat(me.get(waiting).status()).isEqualTo(404);
    }
}
