package dev.mancala.server.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.postgresql.ds.PGSimpleDataSource;

/** Nothing here connects. */
class PostgresAddressTest {
    private static PostgresAddress read(String url) {
        return new PostgresAddress(url, Map.of());
    }

    @ParameterizedTest
    @CsvSource({
        "postgresql://me:secret@localhost:5433/games, me, secret",
        "postgres://me:a%40b+c&d:e@localhost:5433/games, me, a@b+c&d:e",
        "postgresql://me:p@s?s#/=@localhost:5433/games?sslmode=disable, me, p@s?s#/=",
        "postgresql://localhost:5433/games?user=me@work&password=a@b/c, me@work, a@b/c",
        "postgresql://me:secret@localhost:5433/games?application_name=a@b/c, me, secret",
        "jdbc:postgresql://localhost:5433/games?user=me&password=secret, me, secret"
    })
    void theServerAndTheBackupFindTheSameParts(String url, String user, String password) {
        PGSimpleDataSource source = read(url).source();

        assertThat(source.getUrl()).startsWith("jdbc:postgresql://localhost:5433/games");
        assertThat(source.getUser()).isEqualTo(user);
        assertThat(source.getPassword()).isEqualTo(password);
        assertThat(read(url).variables())
                .containsAllEntriesOf(Map.of(
                        "PGHOST",
                        "localhost",
                        "PGPORT",
                        "5433",
                        "PGDATABASE",
                        "games",
                        "PGUSER",
                        user,
                        "PGPASSWORD",
                        password));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "postgresql://[::1]/games?sslmode=verify-full&sslrootcert=/ca.pem&channel_binding=require",
                "jdbc:postgresql://[::1]/games?ssl=true&sslrootcert=/ca.pem&channelBinding=require"
            })
    void bothKeepWhatProtectsTheConnection(String url) {
        PGSimpleDataSource source = read(url).source();

        assertThat(source.getSslMode()).isEqualTo("verify-full");
        assertThat(source.getSslRootCert()).isEqualTo("/ca.pem");
        assertThat(source.getChannelBinding()).isEqualTo("require");
        assertThat(read(url).ignored()).isEmpty();
        assertThat(read(url).variables())
                .containsAllEntriesOf(Map.of(
                        "PGHOST",
                        "::1",
                        "PGSSLMODE",
                        "verify-full",
                        "PGSSLROOTCERT",
                        "/ca.pem",
                        "PGCHANNELBINDING",
                        "require"));
    }

    @Test
    void theEnvironmentGivesOnlyWhatTheAddressLeavesOut() {
        Map<String, String> environment = Map.of("PGPASSWORD", "secret", "PGUSER", "other", "PGHOST", "elsewhere");

        PGSimpleDataSource source = new PostgresAddress("postgresql://me@localhost/games", environment).source();

        assertThat(source.getPassword()).isEqualTo("secret");
        assertThat(source.getUser()).isEqualTo("me");
        assertThat(source.getServerNames()).containsExactly("localhost");
    }

    @Test
    void aSettingWithNoEffectIsNamed() {
        assertThat(read("postgresql://localhost/games?sslmod=require").ignored())
                .containsExactly("sslmod");
    }

    @ParameterizedTest
    @ValueSource(strings = {"postgresql://me:secret@localhost", "postgres://me:secret@localhost:x/games", "secret"})
    void aBadAddressIsRefusedWithoutItsPassword(String url) {
        assertThatThrownBy(() -> read(url))
                .hasMessageContaining("--database takes")
                .hasMessageNotContaining("secret");
    }
}
