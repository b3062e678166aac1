package dev.mancala.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mancala.rules.Game;
import dev.mancala.rules.Move;
import dev.mancala.rules.Position;
import dev.mancala.rules.Rules;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class AnalysisTest {
    /** Between them these have extra turns, passes, swaps, relays and repetition. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "kalah",
                "kalah:pits=2,seeds=3,pie=on",
                "kalah:capture=empty,end=mover,leftovers=finisher",
                "american",
                "oware",
                "oware:pits=2,seeds=2",
                "oware:pits=3,seeds=1",
                "wari:pits=2,seeds=2,grand-slam=forbidden",
                "nam-nam"
            })
    void provenValuesAreThoseOfPlainMinimax(String rules) {
        Random random = new Random(1);
        int compared = 0;
        for (int trial = 0; trial < 2_000 && compared < 100; trial++) {
            Game whole = Game.start(Rules.parse(rules));
            while (!whole.isOver()) {
                List<Move> legal = whole.position().legalMoves();
                whole = whole.play(legal.get(random.nextInt(legal.size())));
            }
            for (int ply = whole.ply() - 1; ply >= 0 && treeSize(whole.at(ply), 1_000) < 1_000; ply--) {
                Game game = whole.at(ply);
                Analysis analysis = Analysis.of(game, Budget.unlimited().nodes(100_000), 1 + trial % 2);

                assertThat(analysis.lines())
                        .hasSameSizeAs(game.position().legalMoves())
                        .allSatisfy(line -> {
                            assertThat(line.exact()).isTrue();
                            assertThat(line.score()).isEqualTo(minimax(game.play(line.move()), game.playerToMove()));
                        });
                compared++;
            }
        }
        assertThat(compared).isGreaterThanOrEqualTo(100);
    }

    static Stream<Arguments> smallSolvedPositions() throws IOException {
        return SolverTest.solvedPositions().limit(28);
    }

    /** Values from a published solver, confirmed by a second. */
    @ParameterizedTest
    @MethodSource("smallSolvedPositions")
    void provesKnownKalahValues(String position, int margin) {
        Game game = Game.from(Rules.parse("kalah").position(position));

        Analysis.Line best = Analysis.of(game, Budget.unlimited()).best().orElseThrow();

        assertThat(best.exact()).isTrue();
        assertThat(best.score()).isEqualTo(margin);
    }

    @Test
    void aGuessIsNotCalledExact() {
        Analysis analysis =
                Analysis.of(Game.start(Rules.parse("kalah")), Budget.unlimited().depth(10));

        assertThat(analysis.depth()).isEqualTo(10);
        assertThat(analysis.lines()).hasSize(6).noneMatch(Analysis.Line::exact);
    }

    @Test
    void everyLineCanBePlayed() {
        Game game = Game.start(Rules.parse("oware")).play("F f");

        assertThat(Analysis.of(game, Budget.unlimited().depth(6)).lines())
                .hasSize(5)
                .allSatisfy(line -> {
                    Game played = game;
                    for (Move move : line.moves()) {
                        played = played.play(move);
                    }
                    assertThat(played.ply()).isEqualTo(8);
                });
    }

    @Test
    void theGamesPastCountsTowardsRepetition() {
        Game game = Game.from(Rules.parse("oware").position("0-0-0-0-0-0-1-0-0-0-0-1-23-23-N"))
                .play("f A a B b C c D d E e");

        Analysis.Line line =
                Analysis.of(game, Budget.unlimited().depth(1)).best().orElseThrow();

        assertThat(line.exact()).isTrue();
        assertThat(line.score()).isEqualTo(-2);
    }

    @Test
    void stopsWithinAFewHundredNodesOfBeingTold() {
        AtomicInteger asked = new AtomicInteger();
        Budget budget = Budget.unlimited().until(() -> asked.incrementAndGet() > 100);

        Analysis analysis = Analysis.of(Game.start(Rules.parse("oware")), budget);

        assertThat(analysis.nodes()).isLessThan(101 * 256);
        assertThat(analysis.lines()).hasSize(6);
    }

    @Test
    void anInterruptedSearchStillAnswers() {
        Thread.currentThread().interrupt();
        Analysis analysis = Analysis.of(Game.start(Rules.parse("oware")), Budget.unlimited(), 2);

        assertThat(Thread.interrupted()).isTrue();
        assertThat(analysis.depth()).isEqualTo(1);
    }

    @Test
    void aFinishedGameHasNoLines() {
        Game over = Game.from(Rules.parse("kalah").position("0-0-0-0-0-0-1-0-0-0-0-0-9-9-S"));

        assertThat(Analysis.of(over, Budget.unlimited()).best()).isEmpty();
    }

    /** The positions that can still arise, counted no further than the cap. */
    private static int treeSize(Game game, int cap) {
        int size = 1;
        for (Move move : game.position().legalMoves()) {
            size += size < cap ? treeSize(game.play(move), cap - size) : 0;
        }
        return size;
    }

    private static int minimax(Game game, int player) {
        Position position = game.position();
        if (game.isOver()) {
            return position.stores().get(game.seatOf(player))
                    - position.stores().get(game.seatOf(1 - player));
        }
        IntStream values = position.legalMoves().stream().mapToInt(move -> minimax(game.play(move), player));
        return (game.playerToMove() == player ? values.max() : values.min()).orElseThrow();
    }
}
