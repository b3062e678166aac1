package dev.mancala.rules.narration;

import dev.mancala.rules.Catalogue;
import dev.mancala.rules.Event;
import dev.mancala.rules.Move;
import dev.mancala.rules.Outcome;
import dev.mancala.rules.Play;
import dev.mancala.rules.Position;
import dev.mancala.rules.Reason;
import dev.mancala.rules.Rules;
import dev.mancala.rules.board.Board;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Turns what happened into sentences. Immutable.
 *
 * <p>A sentence about a seat has two forms in the catalogue: {@code KEY.you} when that seat is the listener's, and
 * {@code KEY} otherwise.
 */
public final class Narrator {
    private final Catalogue words;
    private final List<String> names;
    private final int listener;
    private final boolean numbersPits;

    private Narrator(Catalogue words, List<String> names, int listener, boolean numbersPits) {
        this.words = words;
        this.names = names;
        this.listener = listener;
        this.numbersPits = numbersPits;
    }

    /** A narrator who calls seats and pits by their names. */
    public static Narrator of(Rules rules, Locale locale) {
        Catalogue words = rules.variant().words(locale);
        List<String> names = rules.board().seats().stream()
                .map(seat -> words.say("seat." + seat.id()))
                .toList();
        return new Narrator(words, names, Event.NOBODY, false);
    }

    /** Uses these names, one for each seat. */
    public Narrator calling(List<String> seatNames) {
        return new Narrator(words, List.copyOf(seatNames), listener, numbersPits);
    }

    /** Calls this seat "you". */
    public Narrator addressing(int seat) {
        return new Narrator(words, names, seat, numbersPits);
    }

    /** Says "pit 3" for "C", since letter case cannot be heard. */
    public Narrator numberingPits() {
        return new Narrator(words, names, listener, true);
    }

    public Catalogue words() {
        return words;
    }

    public String name(int seat) {
        return names.get(seat);
    }

    /** The whole move: what was sown, and what came of it. */
    public String tell(Play play) {
        return join(Stream.concat(sowing(play), consequences(play)));
    }

    /** For someone who is watching the board: only what came of the move, unless nothing did. */
    public String caption(Play play) {
        String consequences = join(consequences(play));
        return consequences.isEmpty() ? tell(play) : consequences;
    }

    /** What a move would do, as a phrase: "ends in your store". */
    public String foresee(Play play) {
        List<Integer> path = play.path();
        if (path.isEmpty()) {
            return words.say("foresee." + play.move());
        }
        List<String> phrases = new ArrayList<>();
        phrases.add(words.say("foresee.ends", Map.of("place", place(play.before(), path.get(path.size() - 1)))));
        for (int seat = 0; seat < names.size(); seat++) {
            if (play.captured(seat) > 0) {
                phrases.add(about(
                        seat, seat == play.seat() ? "foresee.wins" : "foresee.gives", seeds(play.captured(seat))));
            }
        }
        if (play.after().isOver()) {
            phrases.add(words.say("foresee.game-over"));
        }
        return String.join(words.say("comma"), phrases);
    }

    /** Why a move cannot be played, if it cannot. */
    public Optional<String> objection(Position position, Move move) {
        int seat = position.turn();
        String opponent = name((seat + 1) % names.size());
        return position.objection(move).map(reason -> about(seat, "refusal." + reason, Map.of("opponent", opponent)));
    }

    /** What cannot be seen from the seeds, such as "Round 2". */
    public List<String> remarks(Position position) {
        return position.marks().entrySet().stream()
                .filter(mark -> words.has("mark." + mark.getKey()))
                .map(mark -> words.say("mark." + mark.getKey(), Map.of("value", mark.getValue())))
                .toList();
    }

    /** Why the game ended. */
    public String ending(Outcome outcome) {
        return words.say("ending." + outcome.reason());
    }

    /** Who won a finished game, and the score. */
    public String result(Position position) {
        Outcome outcome = position.outcome().orElseThrow();
        Map<String, String> score = Map.of("score", score(position.stores().stream()));
        return outcome.isDraw()
                ? words.say("result.draw", score)
                : about(outcome.winners().get(0), "result.win", score);
    }

    /** A pit as its owner would call it: "C" or "pit 3". */
    public String pit(Position position, int pit) {
        return numbersPits
                ? words.say("pit.number", Map.of("number", position.territory().number(pit)))
                : words.say(
                        "pit.name",
                        Map.of("name", position.rules().board().holes().get(pit).name()));
    }

    /** The catalogue's sentence about a seat, which fills its blank {@code {who}}. */
    private String about(int seat, String key, Map<String, ?> blanks) {
        Map<String, Object> all = new HashMap<>(blanks);
        all.put("who", name(seat));
        return words.say(seat == listener && words.has(key + ".you") ? key + ".you" : key, all);
    }

    private Stream<String> sowing(Play play) {
        long laps = 1 + play.all(Event.Kind.RELAY).count();
        return play.all(Event.Kind.LIFT)
                .limit(1)
                .map(lift -> about(
                        lift.seat(),
                        laps == 1 ? "sow" : "sow-laps",
                        Map.of(
                                "seeds",
                                words.seeds(lift.seeds()),
                                "pit",
                                pit(play.before(), lift.from()),
                                "laps",
                                laps)));
    }

    /** One sentence for each reason and seat, however many events share them. */
    private Stream<String> consequences(Play play) {
        record Cause(Event.Kind kind, Reason reason, int seat) {}
        Map<Cause, Integer> totals = new LinkedHashMap<>();
        play.events()
                .forEach(event -> totals.merge(
                        new Cause(event.kind(), event.reason(), event.seat()), event.seeds(), Integer::sum));
        boolean ended = play.has(Event.Kind.GAME_OVER) || play.has(Event.Kind.ROUND_OVER);
        Stream<String> happenings = totals.keySet().stream()
                .filter(cause -> switch (cause.kind()) {
                    case CAPTURE, NOTE, EXTRA_TURN, SWAP -> true;
                    case PASS -> !ended;
                    default -> false;
                })
                .map(cause -> about(cause.seat(), "event." + cause.reason(), seeds(totals.getOrDefault(cause, 0))));
        return Stream.of(happenings, roundOver(play), gameOver(play)).flatMap(sentences -> sentences);
    }

    private Stream<String> roundOver(Play play) {
        return play.all(Event.Kind.ROUND_OVER).flatMap(event -> {
            Stream<Integer> stores = play.all(Event.Kind.REFILL)
                    .filter(refill -> refill.from() >= 0)
                    .map(Event::seeds);
            Map<String, String> score = Map.of("score", score(stores));
            String result = event.seat() == Event.NOBODY
                    ? words.say("round.draw", score)
                    : about(event.seat(), "round.win", score);
            return Stream.of(words.say("ending." + event.reason()), result);
        });
    }

    private Stream<String> gameOver(Play play) {
        return play.after().outcome().stream().flatMap(outcome -> Stream.of(ending(outcome), result(play.after())));
    }

    private String place(Position position, int hole) {
        Board board = position.rules().board();
        return board.isStore(hole)
                ? about(hole - board.pits(), "place.store", Map.of())
                : about(position.territory().owner(hole), "place.pit", Map.of("pit", pit(position, hole)));
    }

    private Map<String, Object> seeds(int count) {
        return Map.of("count", count, "seeds", words.seeds(count));
    }

    private String score(Stream<Integer> stores) {
        return stores.sorted(Comparator.reverseOrder())
                .map(String::valueOf)
                .collect(Collectors.joining(words.say("score.between")));
    }

    private static String join(Stream<String> sentences) {
        return sentences.filter(sentence -> !sentence.isEmpty()).collect(Collectors.joining(" "));
    }
}
