package dev.mancala.server.view;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.mancala.rules.Game;
import dev.mancala.server.games.Player;
import dev.mancala.server.games.Series;
import dev.mancala.server.games.Sitting;
import java.util.List;

/**
 * A stored game as one browser sees it.
 *
 * @param seats {@code me}, {@code other} or {@code level:N}, as the seats stand now
 */
public record GameView(
        String id,
        long revision,
        List<String> seats,
        @JsonUnwrapped StageView stage,
        int draws,
        boolean canUndo,
        boolean canRedo) {
    public static GameView of(Viewer viewer) {
        return of(viewer, viewer.sitting().game());
    }

    /** The game as it stood at an earlier stage, which offers no moves. */
    public static GameView of(Viewer viewer, Game stage) {
        Sitting sitting = viewer.sitting();
        String browser = viewer.browser();
        Series series = sitting.series().counting(stage);
        boolean current = stage.ply() == sitting.game().ply();
        return new GameView(
                sitting.id(),
                sitting.revision(),
                Viewer.seated(series, stage).stream()
                        .map(player -> seat(player, browser))
                        .toList(),
                StageView.of(stage, viewer, current && sitting.waitsFor(browser)),
                series.draws(),
                current && sitting.canUndo(browser),
                current && sitting.canRedo(browser));
    }

    private static String seat(Player player, String browser) {
        return player.level() != null ? player.level().toString() : player.isAt(browser) ? "me" : "other";
    }
}
