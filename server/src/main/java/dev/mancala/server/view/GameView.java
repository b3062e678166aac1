package dev.mancala.server.view;

import dev.mancala.rules.Game;
import dev.mancala.rules.Move;
import dev.mancala.rules.Play;
import dev.mancala.rules.Position;
import dev.mancala.rules.narration.Narrator;
import dev.mancala.server.games.Player;
import dev.mancala.server.games.Series;
import dev.mancala.server.games.Sitting;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A game as one browser sees it, with all that a page needs to draw it without knowing the rules.
 *
 * @param seats {@code me}, {@code other} or {@code level:N}, as the seats stand now
 * @param events those of the latest move
 * @param choices the viewer's legal moves, if it is their turn
 * @param refusals why each other pit cannot be played, by its index
 */
public record GameView(
        String id,
        long revision,
        List<String> moves,
        State state,
        List<String> seats,
        String start,
        RulesView rules,
        Layout layout,
        List<PlayerView> players,
        int draws,
        List<EventView> events,
        Commentary commentary,
        List<Choice> choices,
        Map<Integer, String> refusals,
        boolean canUndo,
        boolean canRedo) {

    /**
     * Someone in the game.
     *
     * @param wins in this series, counting this game once it is over
     * @param lastScore in the game before this one
     */
    public record PlayerView(
            int number, String name, @Nullable Integer level, boolean mine, int score, int wins, int lastScore) {}

    /**
     * The game in words.
     *
     * @param caption the latest move, for someone who saw it
     * @param spoken the same for someone who did not
     */
    public record Commentary(
            String caption,
            String spoken,
            List<String> remarks,
            @Nullable String ending) {}

    /**
     * A legal move.
     *
     * @param label what to write on its button; null for a pit that needs only a tap
     * @param counts those of a set-up, which is then one suggestion among many
     * @param outlook what it would do, such as "ends in your store"
     */
    public record Choice(
            String move,
            @Nullable String label,
            @Nullable String direction,
            List<Integer> counts,
            String outlook,
            String spoken,
            Trail trail) {}

    public static GameView of(Viewer viewer) {
        return of(viewer, viewer.sitting().game());
    }

    /** The game as it stood at an earlier stage, which offers no moves. */
    public static GameView of(Viewer viewer, Game stage) {
        Sitting sitting = viewer.sitting();
        String browser = viewer.browser();
        Position position = stage.position();
        Series series = sitting.series().counting(stage);
        List<Player> seated = Viewer.seated(series, stage);
        Optional<Play> latest = stage.ply() == 0 ? Optional.empty() : Optional.of(stage.lastPlay());
        boolean current = stage.ply() == sitting.game().ply();
        boolean toMove = current && sitting.waitsFor(browser);
        // Whoever is at the screen is about to move, even when they share it.
        Narrator adviser = viewer.narrator(stage).addressing(position.turn());
        return new GameView(
                sitting.id(),
                sitting.revision(),
                stage.moves().stream().map(Move::toString).toList(),
                State.of(position),
                seated.stream().map(player -> seat(player, browser)).toList(),
                stage.startPosition().toString(),
                RulesView.of(stage.rules(), viewer.locale()),
                Layout.of(position, viewer.narrator(stage)),
                IntStream.range(0, seated.size())
                        .mapToObj(seat -> player(
                                viewer, seated.get(seat), position.scores().get(seat)))
                        .toList(),
                series.draws(),
                latest.map(EventView::of).orElse(List.of()),
                commentary(viewer, stage, latest),
                toMove
                        ? position.legalMoves().stream()
                                .map(move -> choice(stage, move, adviser))
                                .toList()
                        : List.of(),
                toMove ? refusals(position, adviser) : Map.of(),
                current && sitting.canUndo(browser),
                current && sitting.canRedo(browser));
    }

    private static String seat(Player player, String browser) {
        return player.level() != null ? player.level().toString() : player.isAt(browser) ? "me" : "other";
    }

    private static PlayerView player(Viewer viewer, Player player, int score) {
        Integer level = player.level() == null ? null : player.level().number();
        return new PlayerView(
                player.number(),
                viewer.name(player),
                level,
                player.isAt(viewer.browser()),
                score,
                player.wins(),
                player.lastScore());
    }

    private static Commentary commentary(Viewer viewer, Game stage, Optional<Play> latest) {
        // Players are named as they sat before the move, which matters after a swap.
        Narrator narrator = viewer.narrator(stage.at(Math.max(0, stage.ply() - 1)));
        return new Commentary(
                latest.map(narrator::caption).orElse(""),
                latest.map(narrator.numberingPits()::tell).orElse(""),
                narrator.remarks(stage.position()),
                stage.position().outcome().map(narrator::ending).orElse(null));
    }

    private static Choice choice(Game game, Move move, Narrator adviser) {
        Play play = game.preview(move);
        String direction = move.direction() == null ? null : move.direction().toString();
        String label = move.isWord() || direction != null ? adviser.label(play) : null;
        return new Choice(
                move.toString(),
                label,
                direction,
                move.counts(),
                adviser.foresee(play),
                adviser.numberingPits().foresee(play),
                Trail.of(play));
    }

    private static Map<Integer, String> refusals(Position position, Narrator adviser) {
        Map<Integer, String> refusals = new TreeMap<>();
        for (Move move : position.rules().moves()) {
            if (!move.isWord()) {
                adviser.objection(position, move).ifPresent(why -> refusals.put(move.pit(), why));
            }
        }
        // A pit that can be sown one way is not refused.
        position.legalMoves().forEach(move -> refusals.remove(move.pit()));
        return refusals;
    }
}
