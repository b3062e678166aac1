package dev.mancala.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("postgres")
@Tag("slow")
class TwoServersTest extends RunningServer {
    private Server second;

    // Cookies go by host and not by port, so this is one browser at either server.
    private final Browser meThere = me.at(() -> second);
    private final Browser friendThere = friend.at(() -> second);

    @BeforeEach
    void startSecond() {
        second = Server.start(settings);
    }

    @AfterEach
    void stopSecond() {
        second.close();
    }

    @Test
    void eachHearsOfTheOthersMovesPeopleAndPhrases() {
        String game = meet(WITH_A_FRIEND);
        List<JsonNode> heard = friendThere.keepCompany(game).messages();
        me.keepCompany(game);
        Browser.awaitMessage(heard, "{'present':[1,2],'watching':0}");

        me.move(game, 0, "A");
        me.post(game + "/say", "{'phrase': 'oops'}");

        Browser.awaitMessage(heard, "{'player':1,'said':'oops'}");
        awaitPly(heard, 1);
        assertThat(friendThere.move(game, 1, "a").status()).isEqualTo(200);
        assertThat(me.move(game, 2, "B").texts("/moves")).containsExactly("A", "a", "B");
    }

    @Test
    void ofTwoMovesRacingThroughDifferentServersExactlyOneWins() {
        for (int nth = 0; nth < 20; nth++) {
            String game = me.start(TWO_PEOPLE);

            assertThat(Browser.atOnce(List.of("A", "B"), move -> (move.equals("A") ? me : meThere).move(game, 0, move)))
                    .containsExactlyInAnyOrder(200, 409);
        }
    }

    @Test
    void aComputerWhoseServerHasGoneMovesOnce() {
        String game = meThere.start("{'rules': 'oware', 'seats': ['level:10', 'me']}");

        second.close();

        awaitMoves(game, 1);
        assertThat(me.get(game).text("/revision")).isEqualTo("1");
    }

    @Test
    void withoutTheDatabaseMovesAreRefusedAndAfterwardsWatchersCatchUp() {
        String game = meet(WITH_A_FRIEND);
        List<JsonNode> heard = friendThere.keepCompany(game).messages();
        awaitPly(heard, 0);

        Cluster.crash();
        try {
            assertThat(List.of(me.move(game, 0, "C"), me.get("/health"))).allMatch(reply -> reply.status() == 503);
        } finally {
            Cluster.start();
        }
        await().until(() -> me.move(game, 0, "C").status() == 200);
        awaitPly(heard, 1);

        // A change of which no notice is sent, and then the loss of the connections that listen.
        jdbi().useHandle(handle -> {
            handle.execute(
                    "update games set moves = 'C F', revision = revision + 1 where '/api/games/' || id = ?", game);
            handle.execute("select pg_terminate_backend(pid) from pg_stat_activity "
                    + "where datname = current_database() and pid <> pg_backend_pid()");
        });
        awaitPly(heard, 2);
    }

    private static void awaitPly(List<JsonNode> heard, int ply) {
        await().until(() -> heard.stream()
                .anyMatch(news -> news.has("moves") && news.get("moves").size() == ply));
    }
}
