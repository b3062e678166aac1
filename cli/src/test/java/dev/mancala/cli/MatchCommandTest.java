package dev.mancala.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.mancala.cli.match.Rogue;
import dev.mancala.rules.Game;
import dev.mancala.rules.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(180)
@Tag("slow")
class MatchCommandTest {
    private static final String JAVA = "'" + Path.of(System.getProperty("java.home"), "bin", "java") + "'";

    @TempDir
    Path folder;

    private static Run match(String first, String rest) {
        return Run.with(Stream.concat(Stream.of("match", "--first", first), Stream.of(rest.split(" ")))
                .toArray(String[]::new));
    }

    private static String engine(Class<?> main, String arguments) {
        return "uci:" + JAVA + " -cp '" + System.getProperty("java.class.path") + "' " + main.getName() + " "
                + arguments;
    }

    @ParameterizedTest
    @CsvSource({
        "crash, 2, crashed",
        "hang, 1, did not send bestmove",
        "flood, 2, flooded",
        "ramble, 1, flooded",
        "Z, 2, illegal move \"Z\""
    })
    void anEngineThatMisbehavesForfeitsAndLeavesNoProcess(String how, int games, String reason) throws Exception {
        Path ids = folder.resolve("ids");

        Run run = match(
                engine(Rogue.class, how + " '" + ids + "'"),
                "oware --second random --movetime 1 --json --games " + games);

        assertThat(run.json().get("losses").asInt()).isEqualTo(games);
        assertThat(run.json().get("forfeits").asInt()).isEqualTo(games);
        assertThat(run.err().lines())
                .hasSize(games)
                .allMatch(line -> line.contains("is forfeited") && line.contains(reason));
        assertThat(Files.readAllLines(ids)).hasSize(2 * games);
        for (String id : Files.readAllLines(ids)) {
            // One that has ended has no command, even while it waits to be reaped.
            while (ProcessHandle.of(Long.parseLong(id))
                    .flatMap(process -> process.info().command())
                    .isPresent()) {
                Thread.sleep(50);
            }
        }
    }

    @Test
    void theExampleBotPlaysWholeGames() {
        JsonNode result = match(
                        "uci:" + JAVA + " ../examples/bot/GreedyBot.java",
                        "oware --second level:1 --games 40 --seed 1 --json")
                .json();

        assertThat(result.get("forfeits").asInt()).isZero();
        assertThat(result.get("wins").asInt()).isGreaterThan(30);
    }

    @Test
    void ourOwnEngineIsToldTheRulesAndItsOptions() {
        String ours = engine(Mancala.class, "uci");

        JsonNode result = match(ours, "bao-kujifunza --second random --games 2 --first-option Level=6 --json")
                .json();

        assertThat(result.get("forfeits").asInt()).isZero();
        assertThat(match(ours, "oware --second random --games 2 --first-option Hsah=1")
                        .err())
                .contains("Hsah", "It has Evaluation, Hash");
    }

    @Test
    void gamesAreSavedInPairsThatShareAnOpening() throws IOException {
        Path file = folder.resolve("games.ogn");
        Files.writeString(file, "% kept\n");

        match("level:5", "oware --second level:3 --games 4 --opening 4 --seed 1 --json --out " + file)
                .json();

        String[] parts = Files.readString(file).split("\n\n", -1);
        assertThat(parts[0]).startsWith("% kept\n[Variant \"Oware Abapa\"]").contains("[South \"level:5\"]");
        assertThat(parts[2]).contains("[South \"level:3\"]");
        List<Game> games = Stream.of(1, 3, 5, 7)
                .map(part -> Game.start(Rules.parse("oware")).play(parts[part].replaceAll("[^A-Fa-f]", "")))
                .toList();
        assertThat(games).allMatch(Game::isOver);
        assertThat(games.get(0).at(4).moves())
                .isEqualTo(games.get(1).at(4).moves())
                .isNotEqualTo(games.get(2).at(4).moves());
        assertThat(parts[1].lines()).allMatch(line -> line.length() <= 79);
    }

    @Test
    void gamesAtOnceGiveTheSameResult() {
        String rest = "kalah --second level:4 --games 60 --seed 5 --json";

        assertThat(match("level:5", rest + " --parallel 3").json())
                .isEqualTo(match("level:5", rest).json());
    }

    @ParameterizedTest
    @CsvSource({"level:5, level:3, passed", "level:3, level:5, failed"})
    void aSequentialTestStopsOnceItIsClear(String first, String second, String verdict) {
        JsonNode result = match(first, "kalah --second " + second + " --games 5000 --sprt 0,20 --seed 1 --json")
                .json();

        assertThat(result.get("sprt").asText()).isEqualTo(verdict);
        assertThat(result.get("wins").asInt() + result.get("losses").asInt()).isBetween(15, 500);
    }
}
