package dev.mancala.server.view;

import dev.mancala.rules.Event;
import dev.mancala.rules.Play;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where a move goes, for drawing over the board.
 *
 * @param pit where it starts; null for a move that is a word
 * @param path the holes dropped into; in a long relay, only those of the first lap
 * @param end where the last seed of its last lap falls
 * @param taken the pits that it captures or sweeps, each with the store that gets the seeds, or -1 if they are sown again
 * @param gain the seeds that it captures, or sows into the mover's store
 */
public record Trail(
        @Nullable Integer pit, List<Integer> path, @Nullable Integer end, List<Taken> taken, int gain) {
    private static final int SHORT_RELAY = 11;
    private static final int LONGEST_PATH = 60;

    public record Taken(int pit, int store, boolean swept) {}

    public static Trail of(Play play) {
        List<Integer> whole = play.path();
        int store = play.before().rules().board().store(play.seat());
        return new Trail(
                play.move().isWord() ? null : play.move().pit(),
                whole.size() <= SHORT_RELAY ? whole : firstLap(play),
                whole.isEmpty() ? null : whole.get(whole.size() - 1),
                Stream.concat(play.all(Event.Kind.CAPTURE), play.all(Event.Kind.SWEEP))
                        .filter(event -> event.from() != Event.HAND)
                        .map(event -> new Taken(event.from(), event.to(), event.kind() == Event.Kind.SWEEP))
                        .distinct()
                        .toList(),
                Collections.frequency(whole, store) + play.captured(play.seat()));
    }

    private static List<Integer> firstLap(Play play) {
        return play.events().stream()
                .dropWhile(event -> event.kind() != Event.Kind.DROP)
                .takeWhile(event -> event.to() != Event.HAND)
                .filter(event -> event.kind() == Event.Kind.DROP)
                .limit(LONGEST_PATH)
                .map(Event::to)
                .toList();
    }
}
