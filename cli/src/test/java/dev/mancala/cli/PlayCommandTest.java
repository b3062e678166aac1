package dev.mancala.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mancala.rules.Position;
import dev.mancala.rules.Variant;
import dev.mancala.rules.Variants;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PlayCommandTest {
    @Test
    void aWholeGameCanComeFromAPipe() {
        Run run = Run.typing("1 2 3 4 5 6\n".repeat(100), "play kalah --level 2 --seed 1 --seat north");

        assertThat(run.status()).isZero();
        assertThat(run.out())
                .containsPattern("(You|South) ran out of seeds.")
                .containsPattern("(You win|South wins|It is a draw), \\d+ to \\d+");
    }

    static Stream<Variant> variants() {
        return Variants.all().stream();
    }

    @ParameterizedTest
    @MethodSource("variants")
    void everyGameCanBePlayedAndShowsEverySeed(Variant variant) {
        Position start = variant.rules().start();
        Run run = Run.typing(start.legalMoves().get(0) + "\n", "play " + variant.id());
        String board = Run.of("show " + variant.id()).out().replaceFirst("(?s)└.*", "");

        assertThat(run.err()).isEmpty();
        assertThat(run.out()).contains("Moves: " + start.legalMoves().get(0));
        assertThat(Pattern.compile("[(<\\[] ?(\\d+)")
                        .matcher(board)
                        .results()
                        .mapToInt(count -> Integer.parseInt(count.group(1)))
                        .sum())
                .isEqualTo(Stream.concat(start.pits().stream(), start.stores().stream())
                        .mapToInt(Integer::intValue)
                        .sum());
    }

    @Test
    void severalPeopleCanShareAGameWithTheComputer() {
        Run run = Run.typing("A cw\na:ccw\n", "play kpo:players=4 --seat p1,p3 --seed 1");

        assertThat(run.out()).containsPattern("Moves: A:cw [DEF]:c?cw a:ccw [def]:c?cw\n$");
    }

    @Test
    void undoTakesBackTheComputersReplyAndRedoRestoresIt() {
        Run undone = Run.typing("A\nundo\n", "play oware --seed 1");
        Run redone = Run.typing("A\nundo\nredo\n", "play oware --seed 1");

        assertThat(undone.out()).endsWith("Stopped at 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S\n");
        assertThat(redone.out()).containsPattern("Moves: A [a-f]\n$");
    }

    @Test
    void aBadLineIsExplainedAndTheGameGoesOn() {
        Run run = Run.typing("\uFEFFC\r\nC\r\n\r\nundone\r\nhint\r\nF\r\nquit\r\n", "play kalah --seat both");

        assertThat(run.err()).hasLineCount(2).contains("That pit is empty", "\"undone\" is not a move");
        assertThat(run.out()).contains("Try pit ").endsWith("Moves: C F\n");
    }
}
