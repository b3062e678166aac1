package dev.mancala.server.view;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.mancala.rules.Game;
import dev.mancala.server.games.Clock;
import dev.mancala.server.games.Invitation;
import dev.mancala.server.games.Offer;
import dev.mancala.server.games.Offers;
import dev.mancala.server.games.Player;
import dev.mancala.server.games.Series;
import dev.mancala.server.games.Sitting;
import dev.mancala.server.games.Undoing;
import dev.mancala.server.visitors.Secret;
import dev.mancala.server.visitors.Visitor;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A stored game as one browser sees it.
 *
 * @param seats {@code me}, {@code other}, {@code invite} or {@code level:N}, as the seats stand now
 * @param invite the secret that gives a seat: only for the game's creator, and while one is open
 * @param takeBack how many moves would go if this browser asked to take its latest back
 * @param changed when the game last changed, in milliseconds since 1970
 * @param remote whether anyone was invited
 * @param rematch the id of the next game, once someone has asked for it
 */
public record GameView(
        String id,
        long revision,
        List<String> seats,
        @JsonUnwrapped StageView stage,
        int draws,
        boolean canUndo,
        boolean canRedo,
        boolean canHint,
        boolean canTakeBack,
        int takeBack,
        long changed,
        boolean remote,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String invite,
        @Nullable ClockView clock,
        @Nullable OfferView offer,
        @Nullable String rematch) {

    /**
     * The time as this is sent.
     *
     * @param left milliseconds, by seat
     * @param running the seat whose time is being spent
     */
    public record ClockView(
            long seconds,
            long increment,
            List<Long> left,
            @Nullable Integer running) {}

    /** The seats that have agreed begin with the one that asked. A take-back would undo so many moves. */
    public record OfferView(
            String kind,
            List<Integer> agreed,
            @JsonInclude(JsonInclude.Include.NON_DEFAULT) int moves) {}

    /** An earlier stage offers no moves. */
    public static GameView of(Sitting sitting, Game stage, Visitor visitor) {
        String browser = visitor.browser();
        Series series = sitting.tally(stage);
        boolean current = stage.ply() == sitting.game().ply();
        Clock clock = sitting.contest().clock();
        Offer offer = sitting.contest().offer();
        int takeBack = current ? Offers.movesToTakeBack(sitting, browser) : 0;
        return new GameView(
                sitting.id(),
                sitting.revision(),
                Viewer.seated(series, stage).stream()
                        .map(player -> seat(player, browser))
                        .toList(),
                StageView.of(
                        stage, new Viewer(sitting, browser, visitor.locale()), current && sitting.waitsFor(browser)),
                series.draws(),
                current && Undoing.canUndo(sitting, browser),
                current && Undoing.canRedo(sitting, browser),
                !sitting.isInEarnest(),
                takeBack > 0,
                takeBack,
                sitting.changedAt(),
                series.isRemote(),
                series.isFull() ? null : invitation(sitting, visitor),
                clock == null ? null : clock(clock, stage),
                offer == null
                        ? null
                        : new OfferView(
                                offer.kind().id(),
                                offer.agreed().stream().map(stage::seatOf).toList(),
                                Offers.movesToTakeBack(sitting, offer)),
                sitting.rematch());
    }

    private static String seat(Player player, String browser) {
        if (player.level() != null) {
            return player.level().toString();
        }
        return player.isAwaited() ? "invite" : player.isAt(browser) ? "me" : "other";
    }

    /** Only the secret of the game's creator leads to it. */
    private static @Nullable String invitation(Sitting sitting, Visitor visitor) {
        Invitation stored = Objects.requireNonNull(sitting.series().invite());
        Secret invitation = visitor.invitationTo(sitting.id(), stored.mask());
        return invitation.hash().equals(stored.hash()) ? invitation.reveal() : null;
    }

    private static ClockView clock(Clock clock, Game stage) {
        long now = System.currentTimeMillis();
        return new ClockView(
                TimeUnit.MILLISECONDS.toSeconds(clock.base()),
                TimeUnit.MILLISECONDS.toSeconds(clock.increment()),
                IntStream.range(0, clock.left().size())
                        .mapToObj(seat -> clock.left(stage.playerAt(seat), now))
                        .toList(),
                clock.running() == Clock.STOPPED ? null : stage.seatOf(clock.running()));
    }
}
