package dev.mancala.cli.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SprtTest {
    @ParameterizedTest
    @CsvSource({"0.5, failed", "0.5431, passed"})
    void errsAboutOneTimeInTwentyAtEitherBound(double score, String right) {
        Random random = new Random(1);
        int wrong = 0;
        for (int trial = 0; trial < 1_000; trial++) {
            Sprt test = Sprt.parse("0,30", 2);
            for (int game = 0; !test.isDecided(); game++) {
                test.add(game, random.nextDouble() < score ? Tally.WIN : Tally.LOSS);
            }
            wrong += test.verdict().equals(right) ? 0 : 1;
        }
        assertThat(wrong).isBetween(20, 80);
    }
}
