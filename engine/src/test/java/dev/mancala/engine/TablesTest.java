package dev.mancala.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mancala.engine.jvm.TableFile;
import dev.mancala.engine.jvm.TableFolder;
import dev.mancala.engine.platform.TableLabel;
import dev.mancala.rules.Game;
import dev.mancala.rules.InvalidInputException;
import dev.mancala.rules.Rules;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class TablesTest {
    private static final Rules KALAH = Rules.parse("kalah");
    private static final int SEEDS = 9;
    private static final long MEMORY = 64 << 20;
    private static final Game INSIDE = Game.from(KALAH.position("1-0-2-0-1-1-0-2-0-1-0-1-20-19-S"));
    private static final Game BEYOND = Game.start(KALAH.with("seeds", "2"));

    @TempDir
    Path folder;

    private final List<String> warnings = new CopyOnWriteArrayList<>();

    private Tables tables() {
        return Tables.in(folder, warnings::add);
    }

    private Tables.Saved build(Rules rules) throws IOException {
        return tables().build(rules, SEEDS, 2, MEMORY);
    }

    private Solution solve(Game game) {
        return Solver.using(tables(), 2, MEMORY).solve(game, Budget.unlimited());
    }

    @Test
    void aSavedTableAnswersWithoutASearch() throws IOException {
        assertThat(solve(INSIDE).nodes()).isPositive();
        Tables.Saved saved = build(KALAH);

        assertThat(tables().list()).containsExactly(saved);
        assertThat(saved.rules()).isEqualTo("kalah:pits=6,capture=standard,origin=sow,end=either-row,leftovers=owner");
        assertThat(solve(INSIDE).margin()).isEqualTo(new Minimax().margin(INSIDE));
        assertThat(solve(INSIDE).nodes()).isZero();
        assertThat(solve(BEYOND).margin()).isEqualTo(6);
        assertThat(Solver.cold(1, MEMORY).solve(INSIDE, Budget.unlimited()).nodes())
                .isPositive();
        assertThat(warnings).isEmpty();
    }

    static Stream<Arguments> harms() {
        return Stream.<Arguments>of(
                harm("is cut off", bytes -> new byte[0]),
                harm("is cut off", bytes -> Arrays.copyOf(bytes, 40)),
                harm("is cut off", bytes -> Arrays.copyOf(bytes, bytes.length - 1)),
                harm("is damaged", bytes -> Arrays.copyOf(bytes, bytes.length + 1)),
                harm("is damaged", bytes -> flipped(bytes, bytes.length / 2)),
                harm("is damaged", bytes -> flipped(bytes, 16)),
                harm("is in format 3", bytes -> flipped(bytes, 11)),
                harm("is not a table", bytes -> "Shopping: eggs, milk, a board".getBytes(StandardCharsets.UTF_8)));
    }

    private static Arguments harm(String fault, UnaryOperator<byte[]> harm) {
        return Arguments.of(fault, harm);
    }

    private static byte[] flipped(byte[] bytes, int at) {
        byte[] copy = bytes.clone();
        copy[at] ^= 2;
        return copy;
    }

    @ParameterizedTest
    @MethodSource("harms")
    void aHarmedFileIsNoticedAndBuiltAgain(String fault, UnaryOperator<byte[]> harm) throws IOException {
        Tables.Saved saved = build(KALAH);
        byte[] sound = Files.readAllBytes(saved.file());
        Files.write(saved.file(), harm.apply(sound));

        assertThat(tables().verify(saved).fault()).startsWith(fault);
        assertThat(solve(BEYOND).margin()).isEqualTo(6);
        assertThat(warnings).singleElement().asString().contains(saved.file().toString(), fault);
        assertThat(saved.file()).hasBinaryContent(sound);
    }

    @Test
    void buildingAHarmedFileAgainCanBeStopped() throws IOException {
        Path file = Files.writeString(build(KALAH).file(), "harmed");
        assertThatThrownBy(() -> Solver.using(tables(), 1, MEMORY)
                        .solve(
                                Game.start(Rules.parse("kalah:seeds=6")),
                                Budget.unlimited().until(() -> true)))
                .isInstanceOf(UnsolvedException.class);
        assertThat(file).hasContent("harmed");
    }

    @Test
    void noChangeToTheHeaderGoesUnnoticed() throws IOException {
        Tables.Saved saved = tables().build(KALAH, 3, 1, MEMORY);
        byte[] sound = Files.readAllBytes(saved.file());

        for (int at = 0; at < 130; at++) {
            byte[] harmed = sound.clone();
            harmed[at] ^= (byte) 0x80;
            Files.write(saved.file(), harmed);
            assertThat(tables().verify(saved).isSound()).as("byte %d", at).isFalse();
        }
    }

    @Test
    void aTableForOtherRulesIsNotUsedUnderThisName() throws IOException {
        Path own = build(KALAH).file();
        Files.move(build(KALAH.with("capture", "none")).file(), own, StandardCopyOption.REPLACE_EXISTING);

        assertThat(solve(BEYOND).margin()).isEqualTo(6);
        assertThat(warnings).singleElement().asString().contains("is not the table that its name says");
    }

    @Test
    void buildersAtOnceLeaveOneSoundTable() throws Exception {
        ExecutorService builders = Executors.newCachedThreadPool();
        Callable<Tables.Saved> build = () -> build(KALAH);
        for (Future<Tables.Saved> built : builders.invokeAll(Collections.nCopies(4, build))) {
            assertThat(tables().verify(built.get()).isSound()).isTrue();
        }
        builders.shutdown();

        assertThat(folder.toFile().list()).hasSize(1);
        assertThat(warnings).isEmpty();
    }

    @Test
    void whatAKilledBuilderLeftIsClearedAwayButNotWhatAnotherIsWriting() throws IOException {
        Path abandoned = Files.createFile(folder.resolve("one.part"));
        Files.setLastModifiedTime(abandoned, FileTime.fromMillis(0));
        Path live = Files.createFile(folder.resolve("other.part"));

        build(KALAH);

        assertThat(abandoned).doesNotExist();
        assertThat(live).exists();
    }

    @Test
    void aFolderThatCannotBeWrittenIsNamedAndSolvingGoesOn() throws IOException {
        folder = Files.createFile(folder.resolve("a file"));

        assertThatThrownBy(() -> build(KALAH))
                .isInstanceOf(IOException.class)
                .hasMessageContaining("cannot be saved in " + folder);
        assertThat(solve(BEYOND).margin()).isEqualTo(6);
    }

    @Test
    void aWriteThatFailsHalfwayLeavesNothing() {
        ByteBuffer block = ByteBuffer.allocate(10);
        TableFolder tables = new TableFolder(folder, warnings::add);

        // An interrupt closes the channel at its first write, which fails as it would on a full disk.
        Thread.currentThread().interrupt();
        assertThatThrownBy(() -> tables.save(new TableFile(new TableLabel("kalah", 1), List.of(block))))
                .hasMessageContaining("cannot be saved");

        assertThat(Thread.interrupted()).isTrue();
        assertThat(folder).isEmptyDirectory();
        assertThatThrownBy(() -> tables.checkRoom(Long.MAX_VALUE)).hasMessageContaining("MB free");
    }

    @Test
    void aTableTooLargeForTheMemoryIsRefusedAtOnce() {
        assertThatThrownBy(() -> tables().build(KALAH, 30, 1, MEMORY))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("64 MB is allowed");
    }
}
