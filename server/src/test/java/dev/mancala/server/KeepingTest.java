package dev.mancala.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KeepingTest extends RunningServer {
    @Test
    void gamesSurviveARestartAndTheComputerCarriesOn() {
        String shared = me.start(TWO_PEOPLE);
        me.move(shared, 0, "C");
        me.move(shared, 1, "F");
        JsonNode undone = me.post(shared + "/undo", "").json();
        String remote = meet("{'rules': 'kalah', 'seats': ['me', 'invite'], 'name': 'Été', 'clock': {'seconds': 60}}");
        JsonNode offered = friend.post(remote + "/offer", "{'offer': 'draw'}").json();
        String thinking = me.start("{'rules': 'oware', 'seats': ['level:10', 'me']}");

        restart();

        assertThat(me.get(shared).json()).isEqualTo(undone);
        assertThat(friend.get(remote).json()).isEqualTo(offered);
        assertThat(me.post(shared + "/redo", "").texts("/moves")).containsExactly("C", "F");
        assertThat(awaitMoves(thinking, 1)).allMatch(move -> move.matches("[A-F]"));
    }

    @Test
    void onlyOldGamesWithoutAMoveExpire() {
        String abandoned = me.start(WITH_A_FRIEND);
        String begun = me.start(WITH_A_FRIEND);
        me.move(begun, 0, "A");
        jdbi().useHandle(handle -> handle.execute("update games set changed_at = 0"));
        String fresh = me.start(WITH_A_FRIEND);

        restart();

        await().until(() -> me.get(abandoned).status() == 404);
        assertThat(me.games("")).containsExactlyInAnyOrder(begun, fresh);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "update games set moves = 'Z' where id = ?",
                "update games set clock = 'soon' where id = ?",
                "update games set offer = 'DRAW 7' where id = ?",
                "update games set verdict = 'LOST' where id = ?",
                "delete from players where seat = 1 and game_id = ?"
            })
    void aDamagedGameHidesNoOtherAndCanBeDeleted(String damage) {
        String sound = me.start(TWO_PEOPLE);
        String id = me.post("/api/games", TWO_PEOPLE).text("/id");
        String game = "/api/games/" + id;
        jdbi().useHandle(handle -> {
            handle.execute(damage, id);
            handle.execute("update games set revision = 1 where id = ?", id);
        });

        assertThat(me.games("?show=all")).containsExactly(sound);
        assertThat(me.get(game).text("/detail")).contains("damaged");
        assertThat(stranger.send("DELETE", game, "").status()).isEqualTo(422);
        assertThat(me.send("DELETE", game, "").status()).isEqualTo(204);
        assertThat(me.get(game).status()).isEqualTo(404);
    }

    @Test
    void noSecretIsStored() {
        Browser.Reply game = me.post("/api/games", WITH_A_FRIEND);
        String cookie =
                game.raw().headers().firstValue("Set-Cookie").orElseThrow().replaceAll("^mancala=|;.*", "");
        String link = me.post("/api/devices/link", "").text("/link");
        friend.start(WITH_A_FRIEND);
        friend.post("/api/devices/join", "{'link': '" + link + "'}");

        String stored = jdbi().withHandle(handle -> Stream.of("games", "players", "device_links", "replaced_secrets")
                .map(table -> handle.select("select * from " + table).mapToMap().list())
                .toList()
                .toString());

        assertThat(stored).contains(game.text("/id")).doesNotContain(cookie, link, game.text("/invite"));
    }

    @Test
    void aWriteThatFailsIsRefusedAndLeavesNothing() {
        String game = me.start(WITH_A_FRIEND);
        String invite = me.get(game).text("/invite");
        jdbi().useHandle(handle -> handle.execute("alter table players rename to away"));

        Browser.Reply refused = friend.join(game, invite);
        jdbi().useHandle(handle -> handle.execute("alter table away rename to players"));

        assertThat(refused.status()).isEqualTo(503);
        assertThat(refused.raw().headers().firstValue("Retry-After")).isPresent();
        assertThat(friend.join(game, invite).text("/revision")).isEqualTo("1");
    }
}
