package dev.mancala.server.games;

import dev.mancala.app.games.Clock;
import dev.mancala.app.games.OffBoard;
import dev.mancala.app.games.OffBoardEnding;
import dev.mancala.app.games.Offer;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The columns that hold a few words separated by spaces. The migrations say which word is which. */
final class ColumnText {
    private static final int CLOCK_FIELDS = 4;

    private ColumnText() {}

    static String join(Stream<?> words) {
        return words.map(Object::toString).collect(Collectors.joining(" "));
    }

    static List<String> split(String text) {
        return text.isEmpty() ? List.of() : List.of(text.split(" ", -1));
    }

    static String of(@Nullable Clock clock) {
        return clock == null
                ? ""
                : join(Stream.concat(
                        Stream.of(clock.base(), clock.increment(), (long) clock.running(), clock.since()),
                        clock.left().stream()));
    }

    static String of(@Nullable Offer offer) {
        return offer == null ? "" : offer.kind() + " " + join(offer.agreed().stream());
    }

    static String of(@Nullable OffBoardEnding ending) {
        return ending == null ? "" : ending.kind() + " " + ending.player();
    }

    static OffBoard offBoard(String clock, int clockFrom, String offer, String ending) {
        return new OffBoard(
                clock.isEmpty()
                        ? null
                        : clock(split(clock).stream().map(Long::valueOf).toList(), clockFrom),
                offer.isEmpty()
                        ? null
                        : new Offer(Offer.Kind.valueOf(split(offer).get(0)), players(offer)),
                ending.isEmpty()
                        ? null
                        : new OffBoardEnding(
                                OffBoardEnding.Kind.valueOf(split(ending).get(0)),
                                players(ending).get(0)));
    }

    private static Clock clock(List<Long> figures, int fromPly) {
        return new Clock(
                figures.get(0),
                figures.get(1),
                figures.subList(CLOCK_FIELDS, figures.size()),
                figures.get(2).intValue(),
                figures.get(3),
                fromPly);
    }

    private static List<Integer> players(String text) {
        return split(text).stream().skip(1).map(Integer::valueOf).toList();
    }
}
