package dev.mancala.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RandomOpeningTest {
    @Test
    void aReviewBlamesNobodyForTheRandomMovesOfAMatch(@TempDir Path folder) {
        String file = folder.resolve("match.ogn").toString();
        String match = "match kalah:pits=4,seeds=3 --first level:5 --second level:5 --games 1 --seed 1 --opening 3";
        Run.of(match + " --json --out " + file).json();

        JsonNode review = Run.with("review", file, "--json").json();

        assertThat(Path.of(file)).content().contains("[RandomMoves \"3\"]");
        assertThat(review.at("/moves/0/ply").asInt()).isEqualTo(3);
    }

    @Test
    void aCountThatIsNoNumberIsNamed() {
        Run run = Run.typing("[RandomMoves \"some\"] C", "review - --rules kalah:pits=4");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("RandomMoves takes a whole number, not \"some\"");
    }
}
