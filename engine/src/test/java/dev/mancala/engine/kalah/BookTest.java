package dev.mancala.engine.kalah;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mancala.engine.Budget;
import dev.mancala.engine.Solver;
import dev.mancala.engine.exact.Effort;
import dev.mancala.engine.exact.PerfectPlay;
import dev.mancala.engine.platform.Resources;
import dev.mancala.engine.platform.Workers;
import dev.mancala.rules.Game;
import dev.mancala.rules.Position;
import dev.mancala.rules.Rules;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class BookTest {
    private static final int SAMPLE = 12;

    @ParameterizedTest
    @ValueSource(strings = {"kalah", "american"})
    void aSampleIsProvenAgainWithoutTheBook(String id) {
        Rules rules = Rules.parse(id);
        SolverTables tables = new SolverTables(
                new KalahKernel(houseRules(id)),
                Book.of(houseRules(id), Resources.BUNDLED),
                Workers.ONE,
                new BoundsTable(0),
                Resources.BUNDLED) {};
        KalahSolver book = new KalahSolver(tables, new Effort(nodes -> true));
        Solver judge = Solver.cold(2, 256 << 20);
        Random random = new Random(1);
        Set<Position> sampled = new HashSet<>();

        while (sampled.size() < SAMPLE) {
            Game game = leaf(Game.start(rules.with("seeds", sampled.size() % 3 == 0 ? "3" : "4")), book, random);
            if (sampled.add(game.position())) {
                int margin = book.margin(game, 0);
                Game after = game.play(book.best(game, margin));

                assertThat(judge.solve(game, Budget.unlimited()).margin()).isEqualTo(margin);
                assertThat(judge.solve(after, Budget.unlimited()).margin())
                        .isEqualTo(PerfectPlay.sign(game, after) * margin);
            }
        }
    }

    /** Wanders through the book until no move stays in it. */
    private static Game leaf(Game game, KalahSolver book, Random random) {
        List<Game> within = game.position().legalMoves().stream()
                .map(game::play)
                .filter(after -> book.fromBook(after).isPresent())
                .toList();
        return within.isEmpty() ? game : leaf(within.get(random.nextInt(within.size())), book, random);
    }

    @Test
    void theBooksTogetherAreUnderAMegabyte() {
        assertThat(Stream.of("kalah", "american")
                        .mapToInt(id -> Resources.BUNDLED.read("kalah/" + Book.fileName(houseRules(id))).length)
                        .sum())
                .isBetween(1, 1_000_000);
    }

    @Test
    void onlyTheUsualRulesWithThreeOrFourSeedsAreCovered() {
        assertThat(Stream.of("kalah", "kalah:seeds=3", "american", "american:seeds=3")
                        .map(Rules::parse))
                .allMatch(Book::covers);
        assertThat(Stream.of("kalah:seeds=5", "kalah:pie=on", "kalah:capture=empty", "oware")
                        .map(Rules::parse))
                .noneMatch(Book::covers);
    }

    private static HouseRules houseRules(String id) {
        return HouseRules.of(Rules.parse(id)).orElseThrow();
    }
}
