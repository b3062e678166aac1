package dev.mancala.app.view;

import dev.mancala.rules.Game;
import dev.mancala.rules.narration.Narrator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Someone at a game that is not stored: a lesson, a puzzle or an analysis.
 *
 * @param player the one whose moves they make; null for all
 * @param names by player; a blank or missing one gives way to the seat's
 */
public record UnstoredGameViewer(@Nullable Integer player, List<String> names, Locale locale) implements Audience {
    public boolean isToMove(Game stage) {
        return !stage.isOver() && plays(stage.playerToMove());
    }

    @Override
    public Narrator narrator(Game stage) {
        Narrator plain = Narrator.of(stage.rules(), locale);
        Narrator named = plain.calling(seats(stage)
                .mapToObj(seat -> {
                    int sitter = stage.playerAt(seat);
                    return sitter < names.size() && !names.get(sitter).isBlank() ? names.get(sitter) : plain.name(seat);
                })
                .toList());
        return player == null ? named : named.addressing(stage.seatOf(player));
    }

    @Override
    public List<PlayerView> players(Game stage) {
        Narrator narrator = narrator(stage);
        return seats(stage)
                .mapToObj(seat -> new PlayerView(
                        stage.playerAt(seat) + 1,
                        narrator.name(seat),
                        null,
                        plays(stage.playerAt(seat)),
                        stage.position().scores().get(seat),
                        0,
                        0))
                .toList();
    }

    private boolean plays(int someone) {
        return player == null || player == someone;
    }

    private static IntStream seats(Game stage) {
        return IntStream.range(0, stage.rules().board().seats().size());
    }
}
