package dev.mancala.app.games;

import static dev.mancala.app.games.Harness.AMA;
import static dev.mancala.app.games.Harness.ID;
import static dev.mancala.app.games.Harness.KOFI;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class ClocksTest {
    private final Harness room = new Harness();

    private static Clock oneMinute() {
        return Clock.set(60_000, 2_000, 2);
    }

    /** Both have made their free first move, and Ama's time is running. */
    private void begin() {
        room.friends(oneMinute());
        room.move(AMA, "A");
        room.move(KOFI, "a");
    }

    private long left(int player) {
        return room.sitting().offBoard().clock().left(player, room.games.now());
    }

    @Test
    void nobodysFirstMoveIsTimed() {
        room.friends(oneMinute());
        room.pass(600_000);
        room.move(AMA, "A");
        room.pass(600_000);
        room.move(KOFI, "a");

        assertThat(List.of(left(0), left(1))).containsOnly(60_000L);
    }

    @Test
    void aMoveMadeBeforeTheFriendCameIsNotTheFreeOne() {
        room.open(oneMinute(), AMA, "");
        room.move(AMA, "A");
        room.join();
        room.move(KOFI, "a");
        room.pass(600_000);

        assertThat(room.sitting().isOver()).isFalse();
    }

    @Test
    void theIncrementComesWhenTheTurnPassesAndNotForAnExtraMove() {
        begin();
        room.pass(10_000);
        room.move(AMA, "B");
        assertThat(room.sitting().waitsFor(AMA)).isTrue();
        assertThat(left(0)).isEqualTo(50_000);

        room.pass(5_000);
        room.move(AMA, "F");
        room.pass(1_000);

        assertThat(List.of(left(0), left(1))).containsExactly(47_000L, 59_000L);
    }

    @Test
    void theFlagFallsAtTheDeadlineAndNotBefore() {
        begin();
        room.pass(59_999);
        assertThat(room.sitting().isOver()).isFalse();

        room.pass(1);

        assertThat(room.sitting().offBoard().ending()).isEqualTo(new OffBoardEnding(OffBoardEnding.Kind.TIMEOUT, 0));
        assertThat(room.sitting().deadline()).isEmpty();
    }

    @Test
    void aLateMoveIsRefusedAndTheLossIsStored() {
        begin();
        room.passUnnoticed(60_000);

        assertThatThrownBy(() -> room.move(AMA, "B")).hasMessage("The game is over.");
        assertThat(room.sitting().isOver()).isTrue();
        assertThat(room.sitting().game().ply()).isEqualTo(2);
    }

    @Test
    void anOfferStopsNoClock() {
        begin();
        room.pass(10_000);
        room.change(sitting -> Offers.make(sitting, AMA, Offer.Kind.DRAW));
        room.pass(10_000);

        assertThat(left(0)).isEqualTo(40_000);
    }

    @Test
    void aComputerIsNotTimed() {
        room.open(oneMinute(), AMA, "1");
        room.move(AMA, "A");
        while (room.jobsWaiting() > 0) {
            room.pass(600_000);
            room.runJob();
        }

        assertThat(room.sitting().waitsFor(AMA)).isTrue();
        assertThat(left(1)).isEqualTo(60_000);
    }

    @Test
    void aRematchHasFreshClocks() {
        begin();
        room.pass(60_000);

        assertThat(room.games.rematch(ID, KOFI).offBoard().clock()).isEqualTo(oneMinute());
    }
}
