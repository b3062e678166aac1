package dev.mancala.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mancala.engine.general.GeneralSearch;
import dev.mancala.engine.platform.Workers;
import dev.mancala.engine.search.Query;
import dev.mancala.engine.search.ScoredLine;
import dev.mancala.engine.search.SearchLimits;
import dev.mancala.engine.search.SearchResult;
import dev.mancala.rules.Game;
import dev.mancala.rules.Rules;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class EngineTest {
    private static final Budget UNLIMITED = Budget.unlimited();

    private static Analysis think(Game game, Budget budget, int threads, int lines) {
        return Engine.of(threads, 1 << 20, Oracle.shared()).think(game, budget, lines, found -> {});
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"oware", "wari:grand-slam=forbidden", "toguz-kumalak", "kalah:seeds=6", "oware:pits=5", "bao"})
    void givesSoManyDifferentLinesThatCanBePlayed(String rules) {
        Game game = Game.start(Rules.parse(rules));

        Analysis found = think(game, UNLIMITED.depth(7), 2, 3);

        assertThat(found.depth()).isEqualTo(7);
        assertThat(found.lines()).map(Analysis.Line::move).hasSize(3).doesNotHaveDuplicates();
        assertThat(found.lines())
                .map(line -> line.moves().stream()
                        .reduce(game, Game::play, (one, other) -> one)
                        .ply())
                .allMatch(plies -> plies > 1);
    }

    /** Late in random games, where the general search can prove each move's result, repetition included. */
    @ParameterizedTest
    @ValueSource(strings = {"oware", "wari", "toguz-kumalak"})
    void neverThrowsAwayAResultThatIsWithinItsSight(String rules) {
        Random random = new Random(1);
        int compared = 0;
        for (int trial = 0; trial < 150; trial++) {
            Game whole = Game.start(Rules.parse(rules));
            while (!whole.isOver()) {
                whole = whole.play(Level.of(4).choose(whole, random.nextLong()));
            }
            Game game = whole.at(whole.ply() - 1 - random.nextInt(6));
            SearchResult proof = new GeneralSearch(Workers.ONE)
                    .run(new Query(game, SearchLimits.NONE.depth(7), Query.Goal.PLAY, Query.ALL_LINES, 0), found -> {});
            ScoredLine best = proof.lines().get(0);
            if (best.exact() && best.score() > 0) {
                Analysis.Line found = think(game, UNLIMITED.nodes(200_000), 1 + trial % 2, 1)
                        .lines()
                        .get(0);
                Game end = found.moves().stream().reduce(game, Game::play, (one, other) -> one);

                assertThat(end.position().outcome().orElseThrow().winners()).containsExactly(game.playerToMove());
                assertThat(found.score())
                        .isEqualTo(Math.abs(end.position().stores().get(0)
                                - end.position().stores().get(1)));
                compared++;
            }
        }
        assertThat(compared).isGreaterThan(10);
    }

    @Test
    void theGamesPastCountsTowardsRepetition() {
        Game game = Game.from(Rules.parse("oware").position("0-0-0-0-0-0-1-0-0-0-0-1-23-23-N"))
                .play("f A a B b C c D d E e");

        assertThat(think(game, UNLIMITED.depth(5), 1, 1).lines())
                .singleElement()
                .satisfies(line -> {
                    assertThat(line.moves()).hasSize(1);
                    assertThat(line.score()).isEqualTo(-2);
                });
    }

    @ParameterizedTest
    @ValueSource(strings = {"oware", "wari", "toguz-kumalak"})
    void theLearnedEvaluationBeatsTheGeneralOne(String rules) {
        Engine learned = Engine.of(1, 1 << 16, Oracle.shared());
        Engine general = Engine.of(1, 1 << 16, Oracle.shared()).withGeneralEvaluation();
        int wins = 0;
        for (int number = 0; number < 30; number++) {
            Game game = Game.start(Rules.parse(rules));
            while (!game.isOver()) {
                Engine mover = game.playerToMove() == number % 2 ? learned : general;
                game = game.play(
                        game.ply() < 4
                                ? Level.of(3).choose(game, number)
                                : mover.think(game, UNLIMITED.depth(4), 1, found -> {})
                                        .lines()
                                        .get(0)
                                        .move());
            }
            wins += game.position().outcome().orElseThrow().winners().equals(List.of(number % 2)) ? 1 : 0;
        }
        assertThat(wins).isGreaterThan(20);
    }

    @Test
    void aSavedTableIsUsedAndADamagedOneIsBuiltAgain(@TempDir Path folder) throws Exception {
        List<String> warnings = new CopyOnWriteArrayList<>();
        Tables tables = Tables.in(folder, warnings::add);
        Rules rules = Rules.parse("oware");
        Game game = Game.from(rules.position("1-1-1-1-0-0-1-1-1-1-0-0-20-20-S"));
        Tables.Saved saved = tables.build(rules, 8, 2, 64 << 20);
        byte[] sound = Files.readAllBytes(saved.file());
        Supplier<Analysis> think =
                () -> Engine.of(1, 1 << 16, Oracle.using(tables)).think(game, UNLIMITED.depth(4), 1, found -> {});
        Analysis without = Engine.of(1, 1 << 16, Oracle.shared()).think(game, UNLIMITED.depth(4), 1, found -> {});

        assertThat(think.get()).isNotEqualTo(without);

        Files.write(saved.file(), Arrays.copyOf(sound, sound.length - 9));
        assertThat(think.get()).isEqualTo(without);
        assertThat(warnings).singleElement().asString().contains("is cut off");
        for (int waited = 0; waited < 600 && !tables.verify(saved).isSound(); waited++) {
            Thread.sleep(100);
        }
        assertThat(saved.file()).hasBinaryContent(sound);
    }

    @Test
    void theWeightsAreUnderTwoMegabytes() {
        assertThat(Arrays.stream(new File("src/main/resources/dev/mancala/engine/tournament").listFiles())
                        .mapToLong(File::length)
                        .sum())
                .isBetween(1L, 2_000_000L);
    }

    @Test
    void aMoveInTheBookIsProvenHoweverLittleTheBudget() {
        assertThat(think(Game.start(Rules.parse("kalah")), UNLIMITED.nodes(100), 1, 1)
                        .lines())
                .singleElement()
                .satisfies(line -> {
                    assertThat(line.exact()).isTrue();
                    assertThat(line.score()).isEqualTo(8);
                });
    }
}
