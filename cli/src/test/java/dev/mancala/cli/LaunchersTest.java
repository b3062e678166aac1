package dev.mancala.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The scripts, in a checkout of their own, where Maven and Java only say how they were called. */
@Timeout(120)
@DisabledOnOs(OS.WINDOWS)
@Tag("slow")
class LaunchersTest {
    @TempDir
    Path root;

    @BeforeEach
    void checkOut() throws IOException {
        for (String file : List.of(
                "mancala", "cli/src/dist/bin/mancala", "web/install.js", "web/package.json", "web/package-lock.json")) {
            Files.createDirectories(root.resolve(file).getParent());
            Files.copy(Path.of("..", file), root.resolve(file), StandardCopyOption.COPY_ATTRIBUTES);
        }
        shell("mkdir -p .mvn {rules,engine,app,device,server,cli}/src/main web/{public,service-worker,src};"
                + "touch pom.xml {rules,engine,app,device,server,cli,web}/pom.xml web/{vite.config.ts,index.html}");
        script("mvnw", "mkdir -p .build/modules/cli; touch .build/modules/cli/mancala.jar");
        script("bin/javac", "echo javac 17");
        script("bin/java", "touch .build/classes.new 2>/dev/null; echo \"$@\"");
    }

    private void script(String name, String body) throws IOException {
        Files.createDirectories(root.resolve(name).getParent());
        assertThat(Files.writeString(root.resolve(name), "#!/bin/sh\n" + body + "\n")
                        .toFile()
                        .setExecutable(true))
                .isTrue();
    }

    private void mockNpm() throws IOException {
        script("bin/npm", "mkdir -p node_modules; echo installed");
    }

    private Run shell(String command) throws IOException {
        Path out = root.resolve("out");
        Path err = root.resolve("err");
        ProcessBuilder builder = new ProcessBuilder("bash", "-c", command)
                .directory(root.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().put("JAVA_HOME", root.toString());
        builder.environment().put("PATH", root.resolve("bin") + ":" + System.getenv("PATH"));
        int status = builder.start().onExit().join().exitValue();
        return new Run(status, Files.readString(out), Files.readString(err));
    }

    private Run asNode(String version, String command) throws IOException {
        Path preload = Files.writeString(
                root.resolve("version.cjs"), "Object.defineProperty(process, 'version', {value: '" + version + "'})");
        return shell("export NODE_OPTIONS='--require " + preload + "' npm_config_offline=true; " + command);
    }

    @Test
    void aNodeThatTheBuildToolsRefuseIsNamedBeforeTheBuild() throws IOException {
        Run run = asNode("v22.11.0", "./mancala list");

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("22.12", "v22.11.0");
        assertThat(root.resolve(".build/build.log")).doesNotExist();
    }

    @Test
    void thePackagesAreInstalledAgainOnlyForAnotherNode() throws IOException {
        mockNpm();
        String install = "cd web; node install.js";

        assertThat(asNode("v20.19.0", install).out()).contains("installed");
        assertThat(asNode("v20.19.0", install).out()).isEmpty();
        assertThat(asNode("v24.0.0", install).out()).contains("installed");
    }

    @Test
    void itBuildsWhereNoLinkCanBeMadeAndPastAStaleLock() throws IOException {
        mockNpm();
        script("bin/ln", "exit 1");

        Run run = shell("mkdir .build; sh -c 'echo $$' > .build/lock; ./mancala list");

        assertThat(run.out()).endsWith("mancala.jar list\n");
        assertThat(root.resolve(".build/lock")).doesNotExist();
    }

    @Test
    void aLockThatCannotBeWrittenIsNamed() throws IOException {
        Run run = shell("mkdir -p .build/lock; ./mancala list");

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).hasLineCount(1).contains(".build/lock");
    }

    @Test
    void theArchivesLauncherFollowsLinksWithAnOldReadlink() throws IOException {
        script("bin/readlink", "[ $# = 1 ] && command -p readlink \"$1\"");

        Run run = shell("mkdir cli/src/dist/lib far; touch cli/src/dist/lib/mancala.jar;"
                + "ln -s ../cli/src/dist/bin/mancala far/one; ln -s \"$PWD/far/one\" two; ./two list");

        assertThat(run.out()).endsWith("/../lib/mancala.jar list\n");
    }
}
