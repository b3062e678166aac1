package dev.mancala.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** In processes of their own, since a lock on a file belongs to a process. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "It would open a browser")
@Timeout(180)
@Tag("slow")
class SecondServerTest {
    @TempDir
    Path home;

    private final List<Process> started = new ArrayList<>();

    private Process start(String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                Mancala.class.getName()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY", "MANCALA_DATABASE"));
        builder.environment().put("MANCALA_HOME", home.toString());
        Process process = builder.start();
        started.add(process);
        return process;
    }

    @AfterEach
    void stop() {
        started.forEach(process -> process.destroyForcibly().onExit().join());
    }

    @Test
    void itIsRefusedOrSentToTheFirstUntilThatIsKilled() throws Exception {
        Process first = start("serve", "--port", "0");
        String address = first.inputReader().readLine().replace("Mancala is ready at ", "");

        Process second = start("serve", "--port", "0");
        assertThat(second.inputReader().readLine()).contains("games.db are already being served at " + address);
        assertThat(second.waitFor()).isEqualTo(1);

        Process plain = start();
        assertThat(plain.inputReader().readLine()).isEqualTo("Mancala is already running at " + address);
        assertThat(plain.waitFor()).isZero();

        first.destroyForcibly().waitFor();
        assertThat(start("serve", "--port", "0").inputReader().readLine()).startsWith("Mancala is ready at ");
    }
}
