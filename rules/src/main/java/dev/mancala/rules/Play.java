package dev.mancala.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** A move as it happened. */
public record Play(Position before, Move move, List<Event> events, Position after) {
    public Play {
        events = List.copyOf(events);
    }

    /** The seat that made the move. */
    public int seat() {
        return before.turn();
    }

    public boolean has(Event.Kind kind) {
        for (Event event : events) {
            if (event.kind() == kind) {
                return true;
            }
        }
        return false;
    }

    public boolean has(Reason reason) {
        return events.stream().anyMatch(event -> event.reason().equals(reason));
    }

    public Stream<Event> all(Event.Kind kind) {
        return events.stream().filter(event -> event.kind() == kind);
    }

    /** The holes that were dropped into, in order. */
    public List<Integer> path() {
        List<Integer> path = new ArrayList<>();
        for (Event event : events) {
            if (event.kind() == Event.Kind.DROP) {
                path.add(event.to());
            }
        }
        return Collections.unmodifiableList(path);
    }

    /** The seeds that a seat captured, leaving out those sown into its store or swept there. */
    public int captured(int seat) {
        int seeds = 0;
        for (Event event : events) {
            if (event.kind() == Event.Kind.CAPTURE && event.seat() == seat) {
                seeds += event.seeds();
            }
        }
        return seeds;
    }
}
