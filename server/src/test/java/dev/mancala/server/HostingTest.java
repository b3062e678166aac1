package dev.mancala.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.nio.file.Path;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HostingTest extends RunningServer {
    @Test
    void theMetricsHaveOneAddressAndEachHasHelp() {
        assertThat(me.get("/metrics/").status()).isEqualTo(404);

        String metrics =
                await().until(() -> me.get("/metrics").raw().body(), text -> text.contains("mancala_requests"));

        assertThat(metrics.lines().filter(line -> line.startsWith("# HELP mancala_")))
                .isNotEmpty()
                .allMatch(line -> line.matches("# HELP \\S+ \\S.*"));
    }

    @ParameterizedTest
    @CsvSource({
        "create table recipes (name text), another program's tables",
        "update flyway_schema_history set version = '99' where version = '2', a newer release"
    })
    void aDatabaseThatIsNotOursIsRefusedInPlainWords(String change, String cause, @TempDir Path folder) {
        if (change.startsWith("update")) {
            Server.start(settings(folder, null, 0)).close();
        }
        Jdbi.create("jdbc:sqlite:" + folder.resolve("games.db")).useHandle(handle -> handle.execute(change));

        assertThatThrownBy(() -> Server.start(settings(folder, null, 0))).hasMessageContaining(cause);
    }

    @Test
    void channelBindingThatCannotBeHadIsNotDoneWithout(@TempDir Path folder) throws Exception {
        String withoutTls = Cluster.newDatabase() + "?channel_binding=require";

        assertThatThrownBy(() -> Server.start(settings(folder, withoutTls, 0)).close())
                .message()
                .containsIgnoringCase("channel binding");
    }
}
