package dev.mancala.cli;

import dev.mancala.engine.jvm.TableFolder;
import dev.mancala.rules.InvalidInputException;
import dev.mancala.server.http.PageFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "site",
        description =
                "Write the page that needs no server: a static site, and mancala.html, which is all of it in one file.",
        footer = "%nExample: mancala site public")
final class SiteCommand implements Callable<Integer> {
    private static final String PAGE = "index.html";

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "DIR", description = "The folder. An older site in it is updated, and nothing is deleted.")
    private Path folder;

    @Override
    public Integer call() {
        if (Files.exists(folder.resolve(PAGE)) && !Files.exists(folder.resolve("mancala.html"))) {
            throw new InvalidInputException(
                    folder + " has an " + PAGE + " that is not Mancala's. Name another folder.");
        }
        try {
            for (String name : PageFiles.names()) {
                copy(name);
            }
        } catch (IOException e) {
            throw new InvalidInputException(
                    "The site cannot be written in " + folder + ": " + TableFolder.reason(e) + ".");
        }
        spec.commandLine()
                .getOut()
                .println("The site is in %s. Put that folder on any web server, or open %s."
                        .formatted(folder, folder.resolve("mancala.html")));
        return 0;
    }

    /** A file gets its name only once it is whole, since the folder may be being served. */
    private void copy(String name) throws IOException {
        Path file = folder.resolve(name);
        Path partial = folder.resolve(name + ".partial");
        Files.createDirectories(file.toAbsolutePath().getParent());
        try (InputStream in = PageFiles.open(name)) {
            Files.copy(in, partial, StandardCopyOption.REPLACE_EXISTING);
            Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(partial);
        }
    }
}
