package dev.mancala.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mancala.rules.Game;
import dev.mancala.rules.InvalidInputException;
import dev.mancala.rules.Move;
import dev.mancala.rules.Rules;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
@net.jqwik.api.Tag("slow")
class SolverTest {
    private static final long MEMORY = 256 << 20;
    private static final Budget UNLIMITED = Budget.unlimited();

    // For each number of pits, as many seeds as minimax can manage.
    private static final List<Integer> MOST_SEEDS = List.of(300, 50, 16, 12, 10, 9, 8, 8, 7, 7, 6, 6);

    private static final Solver SHARED = Solver.cold(2, MEMORY);

    @Property(tries = 250)
    void agreesWithMinimax(
            @ForAll @IntRange(min = 1, max = 12) int pits,
            @ForAll @IntRange(min = 1, max = 4) int threads,
            @ForAll long seed) {
        Random random = new Random(seed);
        Rules rules = Samples.anyHouseRule(pits, random);
        boolean pie = rules.settings().asMap().containsKey("pie") && random.nextInt(3) == 0;
        int seeds = MOST_SEEDS.get(pits - 1) - random.nextInt(3);
        Game game = Samples.scatter(pie ? rules.with("pie", "on") : rules, seeds, random, pie ? ";pie=ahead" : "");

        assertAgreesWithMinimax(Solver.cold(threads, MEMORY), game);
    }

    @ParameterizedTest
    @CsvSource({
        "kalah:pits=2, 0-130-0-1-0-0-S",
        "american:pits=2, 40-0-0-33-0-0-N",
        "kalah:pits=3, 0-0-33-1-0-0-0-0-S",
        "kalah:pits=12, 0-0-0-0-0-0-0-0-0-0-0-1-0-0-0-0-0-0-0-0-0-0-40-0-0-0-S",
        "kalah:pits=1, 500-500-0-0-S"
    })
    void soItDoesWithPitsTooLargeToPack(String rules, String position) {
        assertAgreesWithMinimax(
                Solver.cold(2, MEMORY), Game.from(Rules.parse(rules).position(position)));
    }

    @ParameterizedTest
    @CsvSource({
        "mangala, 1-0-2-0-1-1-0-2-0-1-0-1-20-19-S",
        "avalanche, 1-0-2-0-1-1-0-2-0-1-0-1-20-19-N",
        "oware, 0-0-0-0-1-1-1-1-0-0-0-0-22-22-S"
    })
    void solvesOtherGamesNearTheirEnd(String rules, String position) {
        Game game = Game.from(Rules.parse(rules).position(position));

        Solution solution = Solver.cold(1, MEMORY).solveEveryMove(game, UNLIMITED);

        assertThat(finalLead(game, solution.line())).isEqualTo(solution.margin());
        assertThat(Analysis.of(game, UNLIMITED).lines())
                .allSatisfy(line -> assertThat(solution.moves()).containsEntry(line.move(), (int) line.score()));
    }

    private static void assertAgreesWithMinimax(Solver solver, Game game) {
        Minimax minimax = new Minimax();

        Solution solution = solver.solveEveryMove(game, UNLIMITED);

        assertThat(solution.margin()).as("%s %s", game.rules(), game.position()).isEqualTo(minimax.margin(game));
        assertThat(solution.moves())
                .isEqualTo(game.position().legalMoves().stream()
                        .collect(Collectors.toMap(move -> move, move -> minimax.after(game, move))));
        assertThat(finalLead(game, solution.line())).isEqualTo(solution.margin());
        for (Game at = game; !at.isOver(); at = at.play(solution.line().get(at.ply()))) {
            assertThat(minimax.after(at, solution.line().get(at.ply()))).isEqualTo(minimax.margin(at));
        }
    }

    private static int finalLead(Game game, List<Move> line) {
        Game end = game;
        for (Move move : line) {
            end = end.play(move);
        }
        assertThat(end.isOver()).isTrue();
        int seat = end.seatOf(game.playerToMove());
        return end.position().stores().get(seat) - end.position().stores().get(1 - seat);
    }

    static Stream<Arguments> solvedPositions() throws IOException {
        return Samples.vectors("kalah-solved.tsv").map(row -> Arguments.of(row[0], Integer.parseInt(row[1])));
    }

    @ParameterizedTest
    @MethodSource("solvedPositions")
    void reproducesKnownPositions(String position, int margin) {
        assertThat(SHARED.solve(Game.from(Rules.parse("kalah").position(position)), UNLIMITED)
                        .margin())
                .isEqualTo(margin);
    }

    static Stream<Arguments> quickStarts() throws IOException {
        return Samples.vectors("kalah-starts.tsv")
                .map(row -> Arguments.of(Rules.parse(row[0]), Integer.parseInt(row[1])))
                .filter(start -> ((Rules) start.get()[0])
                                .start().pits().stream()
                                        .mapToInt(Integer::intValue)
                                        .sum()
                        <= 40);
    }

    @ParameterizedTest
    @MethodSource("quickStarts")
    void reproducesKnownStarts(Rules rules, int margin) {
        assertThat(Solver.cold(3, MEMORY).solve(Game.start(rules), UNLIMITED).margin())
                .isEqualTo(margin);
    }

    @Test
    void provesTheUsualGame() {
        Solution solution = SHARED.solve(Game.start(Rules.parse("kalah")), UNLIMITED);

        assertThat(solution.margin()).isEqualTo(8);
        assertThat(solution.line().get(0)).hasToString("C");
    }

    @Test
    void theLeastMemoryGivesTheSameAnswer() {
        assertThat(Solver.cold(4, Solver.LEAST_MEMORY)
                        .solve(Game.start(Rules.parse("kalah:pits=5")), UNLIMITED)
                        .margin())
                .isEqualTo(10);
    }

    @ParameterizedTest
    @ValueSource(strings = {"kalah:seeds=6", "kalah:pits=12,seeds=12", "oware", "bao"})
    void neverCallsAGuessExact(String rules) {
        Game game = Game.start(Rules.parse(rules));

        assertThatThrownBy(() -> Solver.cold(2, MEMORY).solve(game, UNLIMITED.nodes(20_000)))
                .isInstanceOf(UnsolvedException.class)
                .hasMessageStartingWith("No proof: the search was stopped");
    }

    @Test
    void aStoppedSearchLeavesNothingFalseBehind() {
        Solver solver = Solver.cold(3, MEMORY);
        Game game = Game.start(Rules.parse("kalah:pits=5"));
        for (int i = 0; i < 10; i++) {
            assertThatThrownBy(() -> solver.solve(game, UNLIMITED.nodes(600))).isInstanceOf(UnsolvedException.class);
        }

        assertThat(solver.solve(game, UNLIMITED).margin()).isEqualTo(10);
    }

    @Test
    void refusesMoreThanTwoPlayers() {
        assertThatThrownBy(() -> SHARED.solve(Game.start(Rules.parse("kpo:players=3")), UNLIMITED))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("games for two");
    }
}
