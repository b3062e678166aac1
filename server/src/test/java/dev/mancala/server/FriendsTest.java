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
    void anOfferOutlastsAComputersMoveAndSaysHowMuchItTakesBack() {
        String game = meet("{'rules': 'kpo', 'seats': ['me', 'level:10', 'invite']}");
        me.move(game, 0, me.get(game).text("/state/legal/0"));
        me.post(game + "/offer", TAKEBACK);
        awaitMoves(game, 2);

        assertThat(me.get(game).text("/takeBack")).isEqualTo("2");
        assertThat(friend.get(game).text("/offer/moves")).isEqualTo("2");
        assertThat(friend.post(game + "/accept", TAKEBACK).texts("/moves")).isEmpty();
    }

    @Test
    void askingNeverAnswersOrReplacesAnothersOffer() {
        String game = meet(WITH_A_FRIEND);
        me.move(game, 0, "A");
        friend.move(game, 1, "a");

        for (String offer : List.of(TAKEBACK, DRAW)) {
            JsonNode asked = friend.post(game + "/offer", offer).json();
            assertThat(me.post(game + "/offer", TAKEBACK).status()).isEqualTo(409);
            assertThat(friend.get(game).json()).isEqualTo(asked);
        }
        me.post(game + "/accept", DRAW);
        assertThat(me.post(game + "/accept", DRAW).text("/state/reason")).isEqualTo("agreed");
    }

    @Test
    void aGuestWhoDeletesAGameThatHasNotBegunGivesTheSeatBack() {
        String game = meet(WITH_A_FRIEND);

        assertThat(friend.send("DELETE", game, "").status()).isEqualTo(204);

        assertThat(friend.games("?show=all")).isEmpty();
        assertThat(stranger.join(game, me.get(game).text("/invite")).texts("/seats"))
                .containsExactly("other", "me");
    }

    @Test
    void aGameThatNeverFilledCanBeDeletedAfterAMove() {
        String game = meet("{'rules': 'kpo', 'seats': ['me', 'invite', 'invite']}");
        me.move(game, 0, me.get(game).text("/state/legal/0"));

        assertThat(me.send("DELETE", game, "").status()).isEqualTo(204);
    }

    @Test
    void oneMoreGameAfterAnOlderOneIsNeverOverAlready() {
        String first = meet(WITH_A_FRIEND);
        me.post(first + "/resign", "");
        String second = "/api/games/" + me.post(first + "/rematch", "").text("/id");
        me.post(second + "/resign", "");

        Browser.Reply third = me.post(first + "/rematch", "");

        assertThat(third.text("/state/over")).isEqualTo("false");
        assertThat(third.json().get("players").findValuesAsText("wins")).containsExactly("0", "2");
        assertThat(friend.post(second + "/rematch", "").text("/id")).isEqualTo(third.text("/id"));
    }

    @Test
    void aGameAskedForTwiceWithOneKeyIsMadeOnce() {
        String keyed = "{'rules': 'kalah', 'seats': ['me', 'me'], 'key': 'k'}";

        assertThat(me.start(keyed)).isEqualTo(me.start(keyed)).isNotEqualTo(friend.start(keyed));
        assertThat(me.games("")).hasSize(1);
    }
}
