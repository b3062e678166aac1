package dev.mancala.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mancala.rules.narration.Narrator;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Tag;

/** What must hold in every game, under every option. */
@PropertyDefaults(tries = 900)
@Tag("slow")
@net.jqwik.api.Tag("slow")
class EveryVariantTest {
    private static final String SEED = "48";
    private static final int LONG_ENOUGH = 200;

    record Trial(Rules rules, long seed) {
        List<Game> stages(int longest) {
            Random random = new Random(seed);
            return RandomGames.playOut(RandomGames.start(rules, random), random, longest);
        }

        Stream<Play> plays() {
            return stages(LONG_ENOUGH).stream().skip(1).map(Game::lastPlay);
        }
    }

    @Provide
    Arbitrary<Trial> trials() {
        return Arbitraries.of(Variants.all())
                .flatMap(variant -> Arbitraries.randomValue(
                        random -> new Trial(RandomGames.rules(variant, random), random.nextLong())));
    }

    @Property(seed = SEED)
    void seedsAreConserved(@ForAll("trials") Trial trial) {
        trial.plays().forEach(play -> {
            // Some games lay a new round out with the usual seeds, whatever handicap the last one had.
            Position afresh = play.has(Event.Kind.ROUND_OVER) ? trial.rules().start() : play.before();
            assertThat(total(play.after())).isIn(total(play.before()), total(afresh));
        });
    }

    @Property(seed = SEED)
    void eventsReplayToTheNextPosition(@ForAll("trials") Trial trial) {
        trial.plays().forEach(play -> {
            Map<Integer, Integer> places = places(play.before());
            for (Event event : play.events()) {
                int left = places.merge(event.from(), -event.seeds(), Integer::sum);
                places.merge(event.to(), event.seeds(), Integer::sum);
                if (left < 0) {
                    assertThat(event.from()).as("%s overdraws", event).isEqualTo(Event.NOWHERE);
                }
            }
            places.remove(Event.NOWHERE);
            assertThat(places).isEqualTo(places(play.after()));
            assertThat(play.has(Event.Kind.GAME_OVER)).isEqualTo(play.after().isOver());
        });
    }

    @Property(seed = SEED)
    void notationRoundTrips(@ForAll("trials") Trial trial) {
        Rules rules = trial.rules();
        assertThat(Rules.parse(rules.toString())).isEqualTo(rules);
        assertThat(Rules.parse(rules.shortText())).isEqualTo(rules);
        List<Game> stages = trial.stages(LONG_ENOUGH);
        for (Game stage : stages) {
            Position position = stage.position();
            Position read = rules.position(position.toString());
            assertThat(read).isEqualTo(position);
            // A stall belongs to the game, and where no sweep follows it, the position does not show it.
            if (!rules.isScored()
                    && position.outcome()
                            .filter(end -> end.reason().equals(Reason.STALLED))
                            .isPresent()) {
                continue;
            }
            assertThat(read.legalMoves()).isEqualTo(position.legalMoves());
            assertThat(read.outcome().map(Outcome::winners))
                    .isEqualTo(position.outcome().map(Outcome::winners));
        }
        Game whole = stages.get(stages.size() - 1);
        String moves = whole.moves().stream().map(Move::toString).collect(Collectors.joining(" "));
        assertThat(stages.get(0).play(moves).position()).isEqualTo(whole.position());
    }

    @Property(seed = SEED)
    void everyGameEndsAndUntilThenHasAMove(@ForAll("trials") Trial trial) {
        List<Game> stages = trial.stages(Limits.MOVES_IN_A_GAME);
        Position end = stages.get(stages.size() - 1).position();

        assertThat(end.outcome().orElseThrow().winners()).isNotEmpty();
        assertThat(end.legalMoves()).isEmpty();
    }

    @Property(seed = SEED)
    void theSearchBoardAgreesMoveForMoveAndUndoes(@ForAll("trials") Trial trial) {
        List<Game> stages = trial.stages(LONG_ENOUGH);
        List<Game> walked = stages.subList(stages.size() / 3, stages.size());
        SearchBoard board = new SearchBoard(walked.get(0));
        int[] codes = new int[board.moveCodes()];
        for (Game stage : walked.subList(1, walked.size())) {
            int count = board.legalMoves(codes);
            List<Move> legal =
                    Arrays.stream(codes, 0, count).mapToObj(board::move).toList();
            Play play = stage.lastPlay();
            assertThat(legal).isEqualTo(play.before().legalMoves());
            assertThat(play.after()).isEqualTo(stage.position());
            board.playUnchecked(codes[legal.indexOf(play.move())]);
            assertThat(board.isOver()).isEqualTo(stage.isOver());
            // The hash is kept up seed by seed, and must equal one worked out afresh.
            assertThat(board.positionHash()).isEqualTo(new SearchBoard(Game.from(stage.position())).positionHash());
            assertThat(board.playerToMove()).isEqualTo(stage.playerToMove());
        }
        for (int back = walked.size() - 1; back > 0; back--) {
            assertThat(board.key()).isEqualTo(new SearchBoard(walked.get(back)).key());
            board.undo();
        }
    }

    @Property(seed = SEED, tries = 400)
    void theNarratorHasWordsForEverything(@ForAll("trials") Trial trial) {
        Narrator narrator = Narrator.of(trial.rules(), Locale.ENGLISH).addressing(0);
        trial.plays().forEach(play -> {
            assertThat(narrator.tell(play)).containsPattern("[.?]$").contains(narrator.caption(play));
            assertThat(narrator.foresee(play)).isNotBlank();
            assertThat(narrator.remarks(play.after())).noneMatch(String::isBlank);
            for (Event event : play.events()) {
                switch (event.kind()) {
                    case CAPTURE, NOTE, CHOICE ->
                        assertThat("event." + event.reason()).matches(narrator.words()::has);
                    case GAME_OVER, ROUND_OVER ->
                        assertThat("ending." + event.reason()).matches(narrator.words()::has);
                    default -> {}
                }
            }
            List<Move> legal = play.before().legalMoves();
            for (Move move : trial.rules().moves()) {
                Optional<Reason> objection = play.before().objection(move);
                assertThat(objection.isEmpty()).isEqualTo(legal.contains(move));
                objection.ifPresent(reason -> assertThat("refusal." + reason).matches(narrator.words()::has));
            }
        });
    }

    private static int total(Position position) {
        return places(position).values().stream().mapToInt(Integer::intValue).sum();
    }

    private static Map<Integer, Integer> places(Position position) {
        Map<Integer, Integer> places = new HashMap<>(Map.of(Event.HAND, 0));
        position.rules().board().holes().forEach(hole -> places.put(hole.index(), position.seeds(hole.index())));
        return places;
    }
}
