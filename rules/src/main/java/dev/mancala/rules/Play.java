package dev.mancala.rules;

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
        return all(kind).findAny().isPresent();
    }

    public boolean has(Reason reason) {
        return events.stream().anyMatch(event -> event.reason().equals(reason));
    }

    public Stream<Event> all(Event.Kind kind) {
        return events.stream().filter(event -> event.kind() == kind);
    }

    /** The holes that were dropped into, in order. */
    public List<Integer> path() {
        return all(Event.Kind.DROP).map(Event::to).toList();
    }

    /** The seeds that a seat captured, leaving out those sown into its store or swept there. */
    public int captured(int seat) {
        return all(Event.Kind.CAPTURE)
                .filter(event -> event.seat() == seat)
                .mapToInt(Event::seeds)
                .sum();
    }
}
