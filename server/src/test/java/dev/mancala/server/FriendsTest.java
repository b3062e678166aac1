package dev.mancala.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.junit.jupiter.api.Test;

class FriendsTest extends RunningServer {
    private static final String DRAW = "{'offer': 'draw'}";
    private static final String TAKEBACK = "{'offer': 'takeback'}";

    @Test
    void onlyTheCreatorSeesTheInvitationAndOnlyItGivesTheSeat() {
        String game = me.start(WITH_A_FRIEND);
        String invite = me.get(game).text("/invite");

        assertThat(stranger.get(game).raw().body()).doesNotContain(invite);
        assertThat(stranger.join(game, me.get(me.start(WITH_A_FRIEND)).text("/invite"))
                        .status())
                .isEqualTo(403);
        assertThat(me.join(game, invite).texts("/seats")).containsExactly("me", "invite");
        assertThat(friend.join(game, invite).texts("/seats")).containsExactly("other", "me");
        assertThat(stranger.join(game, invite).status()).isEqualTo(409);
        assertThat(me.get(game).json().has("invite")).isFalse();
        assertThat(friend.move(game, 0, "A").status()).isEqualTo(403);
    }

    @Test
    void ofManyWhoOpenALinkAtOnceEachSeatGoesToOne() {
        String game = me.start("{'rules': 'kpo:players=4', 'seats': ['me', 'invite', 'level:1', 'invite']}");
        String invite = me.get(game).text("/invite");

        assertThat(Browser.atOnce(List.of(1, 2, 3, 4, 5), nth -> new Browser(() -> server).join(game, invite)))
                .containsExactlyInAnyOrder(200, 200, 409, 409, 409);
    }

    @Test
    void theEngineAndUndoAreOffForThePlayersUntilTheEnd() {
        String game = meet(WITH_A_FRIEND);
        me.move(game, 0, "C");

        assertThat(List.of(me.get(game + "/hint"), friend.get(game + "/value"), me.post(game + "/undo", "")))
                .allMatch(reply -> reply.status() == 403);
        List<JsonNode> analysis =
                me.ask("/api/analysis", "{'rules': 'kalah', 'moves': ['C']}").messages();
        await().until(() -> !analysis.isEmpty());
        assertThat(analysis.get(0).path("problem").asText()).contains("until it ends");

        me.post(game + "/resign", "");
        assertThat(friend.get(game + "/value").status()).isEqualTo(200);
    }

    @Test
    void aResignationEndsTheGameAndCountsInTheRematch() {
        String game = meet(WITH_A_FRIEND);
        assertThat(stranger.post(game + "/resign", "").status()).isEqualTo(403);

        Browser.Reply over = me.post(game + "/resign", "");

        assertThat(over.text("/state/reason")).isEqualTo("resigned");
        assertThat(over.texts("/state/winners")).containsExactly("1");
        assertThat(me.move(game, 0, "A").status()).isEqualTo(422);
        assertThat(friend.post(game + "/resign", "").status()).isEqualTo(409);
        assertThat(me.get(game + "/record").json().asText()).contains("[Result \"0-1\"]", "[Termination \"resigned\"]");

        Browser.atOnce(List.of(me, friend), player -> player.post(game + "/rematch", ""));
        assertThat(me.get("/api/games").json()).singleElement().satisfies(next -> {
            assertThat(next.get("id").asText()).isEqualTo(friend.get(game).text("/rematch"));
            assertThat(next.get("players").findValuesAsText("wins")).containsExactly("1", "0");
            assertThat(next.at("/seats/1").asText()).isEqualTo("me");
        });
    }

    @Test
    void aDrawNeedsBothAndLapsesWhenTheOtherMoves() {
        String game = meet(WITH_A_FRIEND);
        me.post(game + "/offer", DRAW);
        assertThat(me.post(game + "/accept", DRAW).text("/state/over")).isEqualTo("false");
        assertThat(me.move(game, 0, "A").text("/offer/kind")).isEqualTo("draw");
        friend.move(game, 1, "a");
        assertThat(friend.post(game + "/accept", DRAW).status()).isEqualTo(409);

        friend.post(game + "/offer", DRAW);

        assertThat(me.post(game + "/accept", DRAW).texts("/state/winners")).containsExactly("0", "1");
    }

    @Test
    void aTakebackGoesToBeforeTheAskersLastMove() {
        String game = meet(WITH_A_FRIEND);
        assertThat(me.post(game + "/offer", TAKEBACK).status()).isEqualTo(409);
        me.move(game, 0, "C");
        me.move(game, 1, "A");
        friend.move(game, 2, "a");
        me.post(game + "/offer", TAKEBACK);
        assertThat(friend.post(game + "/decline", "").json().get("offer").isNull())
                .isTrue();

        me.post(game + "/offer", TAKEBACK);

        assertThat(friend.post(game + "/accept", TAKEBACK).texts("/moves")).containsExactly("C");
    }

    @Test
    void aNicknameIsPlainShortText() {
        String game = meet("{'rules': 'kalah', 'seats': ['me', 'invite'], 'name': ' <b>{who}é '}");
        me.move(game, 0, "A");

        assertThat(friend.get(game).text("/commentary/caption")).startsWith("<b>{who}é sowed");
        assertThat(friend.post(game + "/name", "{'name': 'Gran'}").text("/players/1/name"))
                .isEqualTo("Gran");
        assertThat(friend.post(game + "/name", "{'name': 'a\\u0000b'}").status())
                .isEqualTo(400);
        assertThat(friend.post(game + "/name", "{'name': '" + "x".repeat(21) + "'}")
                        .status())
                .isEqualTo(400);
    }

    @Test
    void thoseAtAGameSeeWhoIsThereAndHearPhrases() {
        String game = meet(WITH_A_FRIEND);
        List<JsonNode> heard = stranger.keepCompany(game).messages();
        Browser.Socket friends = friend.keepCompany(game);
        Browser.awaitMessage(heard, "{'present':[2],'watching':1}");

        assertThat(stranger.post(game + "/say", "{'phrase': 'hello'}").status()).isEqualTo(403);
        assertThat(me.post(game + "/say", "{'phrase': 'anything else'}").status())
                .isEqualTo(400);
        me.post(game + "/say", "{'phrase': 'luck'}");
        friends.socket().abort();

        Contract.checkAs("Saying", Browser.awaitMessage(heard, "{'player':1,'said':'luck'}"));
        await().until(() ->
                heard.get(heard.size() - 1).path("present").toString().equals("[]"));
    }

    @Test
    void theListPutsThoseWaitingForYouFirstAndADeletionIsOnlyYours() {
        String waiting = meet(WITH_A_FRIEND);
        String theirs = meet(WITH_A_FRIEND);
        String finished = meet(WITH_A_FRIEND);
        me.move(theirs, 0, "A");
        me.post(finished + "/resign", "");

        assertThat(me.games("?show=all")).containsExactly(waiting, theirs, finished);
        assertThat(friend.games("?show=all&skip=1")).containsExactly(waiting, finished);
        assertThat(me.send("DELETE", theirs, "").status()).isEqualTo(409);
        me.send("DELETE", finished, "");
        assertThat(me.games("?show=all")).doesNotContain(finished);
        assertThat(friend.games("?show=all")).contains(finished);
        friend.send("DELETE", finished, "");
        assertThat(friend.get(finished).status()).isEqualTo(404);
    }

    @Test
    void aLinkCarriesTheGamesToAnotherDeviceOnceAndKeepsItsOwn() {
        Browser phone = new Browser(() -> server);
        String mine = me.start(WITH_A_FRIEND);
        String phones = phone.start(TWO_PEOPLE);
        String link = me.post("/api/devices/link", "").json().toString();

        assertThat(phone.post("/api/devices/join", link).status()).isEqualTo(204);

        assertThat(phone.games("")).containsExactlyInAnyOrder(mine, phones).isEqualTo(me.games(""));
        assertThat(phone.get(mine).text("/invite")).isNotEmpty();
        assertThat(stranger.post("/api/devices/join", link).status()).isEqualTo(404);
    }
}
