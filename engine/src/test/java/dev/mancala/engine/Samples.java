package dev.mancala.engine;

import dev.mancala.rules.Game;
import dev.mancala.rules.Rules;
import dev.mancala.rules.Variants;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Forms of Kalah, and positions in them. */
public final class Samples {
    private Samples() {}

    /** Every combination of the options that a value depends on, and American Mancala. */
    public static Stream<Rules> everyHouseRule(int pits) {
        Stream<Rules> all = Stream.of(Rules.parse("kalah:pits=" + pits));
        for (var option : Variants.named("kalah").options()) {
            if (!Set.of("pits", "seeds", "pie").contains(option.name())) {
                all = all.flatMap(rules -> option.values().stream().map(value -> rules.with(option.name(), value)));
            }
        }
        return Stream.concat(all, Stream.of(Rules.parse("american:pits=" + pits)));
    }

    public static Rules anyHouseRule(int pits, Random random) {
        List<Rules> all = everyHouseRule(pits).toList();
        return all.get(random.nextInt(all.size()));
    }

    /** So many seeds in play, now and then nearly all in one pit or one row. */
    public static Game scatter(Rules rules, int seeds, Random random, String marks) {
        int[] pits = new int[rules.board().pits()];
        int heap = random.nextInt(3) == 0 ? random.nextInt(seeds + 1) : 0;
        pits[random.nextInt(pits.length)] = heap;
        int reach = random.nextInt(5) == 0 ? pits.length / 2 : pits.length;
        for (int seed = heap; seed < seeds; seed++) {
            pits[random.nextInt(reach)]++;
        }
        String row = Arrays.stream(pits).mapToObj(count -> count + "-").collect(Collectors.joining());
        String seat = random.nextBoolean() || !marks.isEmpty() ? "S" : "N";
        return Game.from(rules.position(row + random.nextInt(4) + "-" + random.nextInt(4) + "-" + seat + marks));
    }

    /** The rows of a file of tab-separated values, without its heading. */
    public static Stream<String[]> vectors(String file) throws IOException {
        return Files.readAllLines(Path.of("src/test/resources", file)).stream()
                .skip(1)
                .map(line -> line.split("\t"));
    }
}
