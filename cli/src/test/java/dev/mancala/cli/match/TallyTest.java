package dev.mancala.cli.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;

class TallyTest {
    @Test
    void threeQuartersOfThePointsIsAbout191Elo() {
        Tally tally = new Tally(300, 0, 100);

        assertThat(tally.elo()).isCloseTo(190.85, within(0.01));
        assertThat(tally.eloError()).isCloseTo(39.3, within(0.1));
    }

    @Test
    void aCleanSweepAndAllDrawsStillGiveNumbers() {
        assertThat(List.of(new Tally(10, 0, 0), new Tally(0, 0, 1), new Tally(0, 10, 0)))
                .allSatisfy(tally -> {
                    assertThat(tally.elo()).isFinite();
                    assertThat(tally.eloError()).isFinite().isPositive();
                });
    }
}
