package dev.mancala.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SiteCommandTest {
    @TempDir
    Path folder;

    @Test
    void anOlderSiteIsUpdatedAndKeepsWhatItsOpenTabsNeed() throws IOException {
        Path site = folder.resolve("my site");
        assertThat(Run.with("site", site.toString()).out()).contains("mancala.html");
        Path older = Files.writeString(site.resolve("assets/older.js"), "older");
        Files.writeString(site.resolve("index.html"), "older");

        assertThat(Run.with("site", site.toString()).status()).isZero();

        assertThat(older).hasContent("older");
        assertThat(site.resolve("index.html")).content().contains("./assets/").doesNotContain("mancala-server");
        assertThat(site).isDirectoryNotContaining("glob:**.partial");
    }

    @Test
    void anotherSitesPageIsLeftAlone() throws IOException {
        Path page = Files.writeString(folder.resolve("index.html"), "Our school");

        Run run = Run.with("site", folder.toString());

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("not Mancala's");
        assertThat(page).hasContent("Our school");
    }

    @Test
    void aFolderThatCannotBeMadeIsNamed() throws IOException {
        Path file = Files.writeString(folder.resolve("notes"), "");

        assertThat(Run.with("site", file.toString()).err())
                .contains("cannot be written in " + file)
                .hasLineCount(1);
    }
}
