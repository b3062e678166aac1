package dev.mancala.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NotationTest {
    private static final Rules KALAH = Rules.parse("kalah");
    private static final Rules CONQUEST = Rules.parse("nam-nam:rounds=conquest");

    @ParameterizedTest
    @CsvSource({
        "Awélé,oware",
        "AWALE,oware",
        "Kalaha,kalah",
        "mancala,kalah",
        "Nam Nam,nam-nam",
        "American Mancala,american",
        "Kboo,wari"
    })
    void otherNamesResolve(String name, String id) {
        assertThat(Rules.parse(name).variant().id()).isEqualTo(id);
    }

    @Test
    void fullTextCarriesEveryOption() {
        Rules rules = Rules.parse("Oware: Seeds = 06");

        assertThat(rules).hasToString("oware:pits=6,seeds=6,grand-slam=no-capture");
        assertThat(rules.shortText()).isEqualTo("oware:seeds=6");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            kalha                  | did you mean kalah?
            chess                  | The games are: kalah, american
            :seeds=3               | No game is named
            kalah:seeds=13         | seeds cannot be "13". It takes: 1 to 12
            kalah:seeds=3.5        | seeds cannot be "3.5"
            kalah:seeds=           | seeds cannot be ""
            kalah:pits=99999999999 | It takes: 1 to 12
            kalah:capture=all      | It takes: standard, empty, opposite, none
            kalah:seeds            | name=value
            kalah:seeds=3,seeds=4  | "seeds" is given twice
            nam-nam:seeds=3        | Nam-nam has no option "seeds". It takes: last-four, rounds
            nam-nam:rounds=0       | It takes: 1 to 1000, conquest
            """)
    void badRulesAreRefusedWithTheCause(String text, String cause) {
        assertThatThrownBy(() -> Rules.parse(text))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "4 4 4 4 4 4 4 4 4 4 4 4 0 0 S",
                " 4,4,4,4,4,4, 4,4,4,4,4,4, 0,0, s ",
                "4-4-4-4-4-4  4-4-4-4-4-4 - 0-0-S"
            })
    void spacesAndCommasSeparateAPosition(String text) {
        assertThat(KALAH.position(text)).hasToString("4-4-4-4-4-4-4-4-4-4-4-4-0-0-S");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4-4-4-S                                 | needs 15 fields
            4-4-4-4-4-x-4-4-4-4-4-4-0-0-S           | pit F must be a whole number
            4 -4 4 4 4 4 4 4 4 4 4 4 0 0 S          | not "-4"
            4--4-4-4-4-4-4-4-4-4-4-4-0-0-S          | not "-4"
            4-4-4-4-4-4-4-4-4-4-4-4-0.5-0-S         | store S must be a whole number
            4-4-4-4-4-4-4-4-4-4-4-4-0-0-W           | must be S or N
            4-4-4-4-4-4-4-4-4-4-4-4-953-0-S         | limit of 1000 seeds
            4-4-4-4-4-4-4-4-4-4-4-4-99999999999-0-S | limit of 1000 seeds
            4-4-4-4-4-4-4-4-4-4-4-4-0-0-S;round=2   | no key "round"
            """)
    void badPositionsAreRefusedWithTheCause(String text, String cause) {
        assertThatThrownBy(() -> KALAH.position(text))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aMarkOutOfRangeIsRefused() {
        assertThatThrownBy(() -> CONQUEST.position("4-4-4-4-4-4-4-4-4-4-4-4-0-0-S;south-pits=12"))
                .hasMessageContaining("south-pits cannot be \"12\". It takes: 1 to 11");
    }

    @ParameterizedTest
    @ValueSource(strings = {"C E a", "3,5,1", "c e A", "CEa", " CE, 1 "})
    void movesMayBeWrittenManyWays(String moves) {
        assertThat(Game.start(KALAH).play(moves).moves()).map(Move::toString).containsExactly("C", "E", "a");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            C C  | Move 2: C cannot be played. That pit is empty. Legal moves: A B D E F.
            CEA  | Move 3: A cannot be played. That pit is not North
            7    | "7" is not a move
            1.9  | "1.9" is not a move
            swap | "swap" is not a move
            """)
    void badMovesAreRefusedWithTheCause(String moves, String cause) {
        assertThatThrownBy(() -> Game.start(KALAH).play(moves))
                .isInstanceOf(IllegalMoveException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void conqueredPitsNeedTheirExactCaseAndAreNumberedOn() {
        Position position = CONQUEST.position("4-4-4-4-4-4-4-4-4-4-4-4-0-0-N;round=2;south-pits=4");

        assertThat(Stream.of("A", "a", "7", "C").map(position::move))
                .map(Move::toString)
                .containsExactly("A", "a", "A", "c");
    }

    @Test
    void aMessageNeverRepeatsControlCharactersOrLongText() {
        assertThatThrownBy(() -> Rules.parse("\u001b[2J" + "x".repeat(5000)))
                .message()
                .doesNotContain("\u001b")
                .hasSizeLessThan(400);
    }
}
