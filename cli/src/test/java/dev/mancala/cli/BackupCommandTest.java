package dev.mancala.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mancala.server.Server;
import dev.mancala.server.ServerSettings;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BackupCommandTest {
    @Test
    void aCopyMadeWhileServingOpensWithItsGames(@TempDir Path folder) throws Exception {
        Path copy = Files.createDirectory(folder.resolve("it's restored")).resolve("games.db");
        String game;
        try (Server server = serve(folder)) {
            game = send(HttpRequest.newBuilder(URI.create(server.address() + "api/games"))
                            .POST(HttpRequest.BodyPublishers.ofString(
                                    "{\"rules\": \"kalah\", \"seats\": [\"me\", \"me\"]}")))
                    .headers()
                    .firstValue("Location")
                    .orElseThrow();

            assertThat(Run.with("backup", copy.toString(), "--data", folder.toString())
                            .status())
                    .isZero();
        }

        assertThat(Run.with("backup", copy.toString(), "--data", folder.toString())
                        .err())
                .contains("exists already");
        try (Server restored = serve(copy.getParent())) {
            assertThat(send(HttpRequest.newBuilder(
                                    URI.create(restored.address()).resolve(game)))
                            .statusCode())
                    .isEqualTo(200);
        }
    }

    @Test
    void aBadDatabaseIsRefusedWithoutItsPasswordOrAFile(@TempDir Path folder) {
        Run run = Run.with(
                "backup", folder.resolve("copy").toString(), "--database", "mysql://me:hunter2@127.0.0.1/games");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("postgresql://").doesNotContain("hunter2");
        assertThat(folder).isEmptyDirectory();
    }

    private static Server serve(Path data) {
        return Server.start(new ServerSettings("127.0.0.1", List.of(0), data, data, null, null, List.of(), true));
    }

    private static HttpResponse<String> send(HttpRequest.Builder request) throws Exception {
        return HttpClient.newHttpClient().send(request.build(), HttpResponse.BodyHandlers.ofString());
    }
}
