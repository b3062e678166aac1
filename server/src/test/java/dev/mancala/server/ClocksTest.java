package dev.mancala.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import org.junit.jupiter.api.Test;

class ClocksTest extends RunningServer {
    private static String timed(int seconds, int increment) {
        return "{'rules': 'kalah', 'seats': ['me', 'invite'], 'clock': {'seconds': %d, 'increment': %d}}"
                .formatted(seconds, increment);
    }

    /** The increment is an hour, so that how slow the machine is does not matter. */
    @Test
    void theIncrementComesOnceATurn() {
        String game = meet(timed(3600, 3600));
        me.move(game, 0, "F");
        assertThat(me.get(game).json().at("/clock/running").isNull()).isTrue();
        assertThat(friend.move(game, 1, "e").text("/clock/running")).isEqualTo("0");

        Browser.Reply extra = me.move(game, 2, "C");
        Browser.Reply passed = me.move(game, 3, "A");

        assertThat(extra.text("/state/turn")).isEqualTo("0");
        assertThat(extra.json().at("/clock/left/0").asLong()).isBetween(3_000_000L, 3_600_000L);
        assertThat(passed.json().at("/clock/left/0").asLong()).isBetween(6_600_000L, 7_200_000L);
        assertThat(passed.text("/clock/running")).isEqualTo("1");
    }

    @Test
    void aHostWhoMovedAndLeftIsNotTimedUntilTheyAreBack() {
        String game = me.start(timed(3600, 0));
        me.move(game, 0, "C");

        assertThat(friend.join(game, me.get(game).text("/invite")).text("/clock/running"))
                .isEqualTo("null");
        restart();
        assertThat(me.move(game, 1, "A").text("/clock/running")).isEqualTo("null");
        assertThat(friend.move(game, 2, "f").text("/clock/running")).isEqualTo("0");
    }

    @Test
    void aFlagFallsUnaskedAndOnceEvenAcrossARestart() {
        String game = meet(timed(2, 0));
        me.move(game, 0, "A");
        long revision = friend.move(game, 1, "a").json().get("revision").asLong();
        restart();

        Browser.Reply over = await().until(
                        () -> me.get(game), reply -> reply.text("/state/reason").equals("timeout"));

        assertThat(over.texts("/state/winners")).containsExactly("1");
        assertThat(over.texts("/clock/left")).containsExactly("0", "2000");
        assertThat(me.move(game, 2, "B").status()).isEqualTo(422);
        assertThat(me.get(game).json().get("revision").asLong()).isEqualTo(revision + 1);
        assertThat(me.post(game + "/rematch", "").texts("/clock/left")).containsOnly("2000");
    }
}
