package dev.mancala.engine.general;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mancala.engine.Samples;
import dev.mancala.engine.platform.Workers;
import dev.mancala.engine.search.Query;
import dev.mancala.engine.search.SearchLimits;
import dev.mancala.engine.search.SearchResult;
import dev.mancala.rules.Game;
import dev.mancala.rules.Rules;
import java.util.Random;
import org.junit.jupiter.api.Test;

class GeneralSearchTest {
    @Test
    void aSingleLineIsCalledProvenOnlyIfNoMoveIsBetter() {
        Random random = new Random(1);
        int proven = 0;
        for (int trial = 0; trial < 1_500; trial++) {
            Game game = Samples.scatter(Rules.parse("kalah"), 7, random, "");
            if (!game.isOver()) {
                SearchResult shallow = search(game, SearchLimits.NONE.depth(1 + trial % 5));
                if (shallow.isProven()) {
                    proven++;
                    assertThat(shallow.lines().get(0).score())
                            .as("%s", game.position())
                            .isEqualTo(search(game, SearchLimits.NONE)
                                    .lines()
                                    .get(0)
                                    .score());
                }
            }
        }
        assertThat(proven).isGreaterThan(100);
    }

    private static SearchResult search(Game game, SearchLimits limits) {
        return new GeneralSearch(Workers.ONE).run(new Query(game, limits, Query.Goal.MEASURE, 1, 0), found -> {});
    }
}
