package dev.mancala.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DevicesTest extends RunningServer {
    private static final String JOIN = "/api/devices/join";

    private final Browser phone = new Browser(() -> server);
    private final Browser tablet = new Browser(() -> server);

    private static String linkTo(Browser browser) {
        return browser.post("/api/devices/link", "").json().toString();
    }

    @Test
    void aLinkCarriesTheGamesToAnotherDeviceOnceAndKeepsItsOwn() {
        String mine = me.start(WITH_A_FRIEND);
        String phones = phone.start(TWO_PEOPLE);
        String link = linkTo(me);

        assertThat(phone.post(JOIN, link).status()).isEqualTo(204);

        assertThat(phone.games("")).containsExactlyInAnyOrder(mine, phones).isEqualTo(me.games(""));
        assertThat(phone.get(mine).text("/invite")).isNotEmpty();
        assertThat(phone.post(JOIN, link).status()).isEqualTo(204);
        assertThat(stranger.post(JOIN, link).status()).isEqualTo(404);
    }

    @Test
    void aThirdDeviceJoinsTheOtherTwoAndTakesNothingFromThem() {
        String game = meet(WITH_A_FRIEND);
        String tablets = tablet.start(TWO_PEOPLE);
        phone.post(JOIN, linkTo(me));
        Browser.Socket open = me.keepCompany(game);
        await().until(() -> !open.messages().isEmpty());

        phone.post(JOIN, linkTo(tablet));

        await().until(() -> open.socket().isInputClosed());
        assertThat(open.messages())
                .noneMatch(message -> message.at("/seats/0").asText().equals("other"));
        assertThat(me.move(game, 0, "A").status()).isEqualTo(200);
        assertThat(List.of(me, phone, tablet))
                .allSatisfy(device -> assertThat(device.games("")).containsExactlyInAnyOrder(game, tablets));
    }

    @Test
    void anOpenInvitationStaysTheSameOnEveryDevice() {
        String game = phone.start(WITH_A_FRIEND);
        String sent = phone.get(game).text("/invite");

        phone.post(JOIN, linkTo(me));
        me.post(JOIN, linkTo(tablet));

        assertThat(List.of(me, phone, tablet))
                .allMatch(device -> device.get(game).text("/invite").equals(sent));
        assertThat(friend.join(game, sent).status()).isEqualTo(200);
    }

    @Test
    void aNewLinkLeavesTheLastFewWorking() {
        String sent = linkTo(me);
        linkTo(me);

        assertThat(phone.post(JOIN, sent).status()).isEqualTo(204);
        List<String> many = Stream.generate(() -> linkTo(tablet)).limit(20).toList();
        assertThat(stranger.post(JOIN, many.get(0)).status()).isEqualTo(404);
    }

    @Test
    void twoDevicesThatOpenEachOthersLinksEndUpTogether() {
        String mine = me.start(TWO_PEOPLE);
        String phones = phone.start(TWO_PEOPLE);
        String toMe = linkTo(me);
        String toPhone = linkTo(phone);

        phone.post(JOIN, toMe);
        me.post(JOIN, toPhone);

        assertThat(me.games("")).containsExactlyInAnyOrder(mine, phones).isEqualTo(phone.games(""));
    }
}
