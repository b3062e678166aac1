package dev.mancala.app.games;

import static dev.mancala.app.games.Harness.AMA;
import static dev.mancala.app.games.Harness.KOFI;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mancala.app.errors.Refusal;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class OffersTest {
    private final Harness room = new Harness();

    @BeforeEach
    void begin() {
        room.friends(null);
        room.move(AMA, "A");
        room.move(KOFI, "a");
    }

    private Sitting offer(String browser, Offer.Kind kind) {
        return room.change(sitting -> Offers.make(sitting, browser, kind));
    }

    private Sitting accept(String browser, Offer.Kind kind) {
        return room.change(sitting -> Offers.accept(sitting, browser, kind));
    }

    @Test
    void offeringTwiceChangesNothing() {
        Sitting offered = offer(AMA, Offer.Kind.DRAW);

        assertThat(offer(AMA, Offer.Kind.DRAW)).isEqualTo(offered);
        assertThat(accept(AMA, Offer.Kind.DRAW).isOver()).isFalse();
    }

    @Test
    void twoOffersOfADrawAreADraw() {
        offer(AMA, Offer.Kind.DRAW);
        Sitting drawn = offer(KOFI, Offer.Kind.DRAW);

        assertThat(drawn.outcome(drawn.game()).orElseThrow().winners()).containsExactly(0, 1);
        assertThat(accept(KOFI, Offer.Kind.DRAW)).isEqualTo(drawn);
    }

    @Test
    void aDrawOutlastsItsMakersMoveAndIsRefusedByTheOthers() {
        offer(AMA, Offer.Kind.DRAW);

        assertThat(room.move(AMA, "F").offBoard().offer()).isNotNull();
        assertThat(room.move(KOFI, "f").offBoard().offer()).isNull();
    }

    @Test
    void aLateAnswerIsNotTakenForAnOffer() {
        offer(AMA, Offer.Kind.DRAW);
        room.change(sitting -> Offers.drop(sitting, AMA));

        assertThatThrownBy(() -> accept(KOFI, Offer.Kind.DRAW)).isInstanceOf(Refusal.class);
        assertThat(room.sitting().offBoard().offer()).isNull();
    }

    @Test
    void aTakeBackGoesToBeforeTheAskersMove() {
        offer(AMA, Offer.Kind.TAKEBACK);

        assertThat(accept(KOFI, Offer.Kind.TAKEBACK).game().ply()).isZero();
    }

    @Test
    void anothersOfferMustBeAnsweredFirst() {
        Sitting asked = offer(AMA, Offer.Kind.TAKEBACK);

        assertThatThrownBy(() -> offer(KOFI, Offer.Kind.DRAW)).isInstanceOf(Refusal.class);
        assertThat(room.sitting()).isEqualTo(asked);
    }

    @Test
    void oneMayResignOutOfTurnButNotWithoutASeat() {
        assertThatThrownBy(() -> room.change(sitting -> Offers.resign(sitting, "Esi")))
                .isInstanceOf(Refusal.class);

        Sitting resigned = room.change(sitting -> Offers.resign(sitting, KOFI));

        assertThat(resigned.outcome(resigned.game()).orElseThrow().winners()).containsExactly(0);
    }
}
