package dev.mancala.server.games;

import com.zaxxer.hikari.HikariDataSource;
import dev.mancala.rules.InvalidInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.stream.Collectors;
import org.flywaydb.core.Flyway;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;

/** The SQLite file, made and brought up to date as it is opened. */
public final class Database implements AutoCloseable {
    private static final int CONNECTIONS = 4;
    private static final int WAIT_MILLIS = 5_000;

    private final Path file;
    private final HikariDataSource pool = new HikariDataSource();
    private final CompletableFuture<Void> migrated;
    private final Jdbi jdbi;

    private Database(Path file) {
        this.file = file;
        SQLiteDataSource source = source(file);
        migrated = CompletableFuture.runAsync(() -> migrate(source));
        pool.setDataSource(source);
        pool.setMaximumPoolSize(CONNECTIONS);
        pool.setConnectionTimeout(WAIT_MILLIS);
        jdbi = Jdbi.create(() -> {
            migrated.join();
            return pool.getConnection();
        });
    }

    /** Returns at once, so that the rest of the server can start meanwhile. Queries wait until the file is ready. */
    public static Database open(Path folder) {
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw new InvalidInputException(
                    "Games cannot be kept in " + folder + ": it is not a folder, and cannot be made one.");
        }
        return new Database(folder.resolve("games.db").toAbsolutePath());
    }

    public void awaitReady() {
        try {
            migrated.join();
        } catch (CompletionException e) {
            throw new IllegalStateException("The games in " + file + " cannot be opened: " + cause(e), e);
        }
    }

    public Jdbi jdbi() {
        return jdbi;
    }

    public boolean answers() {
        try {
            jdbi.useHandle(handle -> handle.select("select id from games limit 1")
                    .mapTo(String.class)
                    .list());
            return true;
        } catch (JdbiException e) {
            return false;
        }
    }

    @Override
    public void close() {
        pool.close();
    }

    private static void migrate(SQLiteDataSource source) {
        Flyway.configure()
                .dataSource(source)
                .locations("classpath:dev/mancala/server/migrations")
                // A file from a newer release is refused, and not half understood.
                .ignoreMigrationPatterns(new String[0])
                .load()
                .migrate();
    }

    private static SQLiteDataSource source(Path file) {
        SQLiteConfig config = new SQLiteConfig();
        config.setJournalMode(SQLiteConfig.JournalMode.WAL);
        // Without this, two transactions that read and then write fail instead of waiting.
        config.setTransactionMode(SQLiteConfig.TransactionMode.IMMEDIATE);
        config.setBusyTimeout(WAIT_MILLIS);
        config.enforceForeignKeys(true);
        SQLiteDataSource source = new SQLiteDataSource(config);
        source.setUrl("jdbc:sqlite:" + file.toUri());
        return source;
    }

    private static String cause(Throwable problem) {
        return problem.getCause() != null
                ? cause(problem.getCause())
                : String.valueOf(problem.getMessage()).lines().limit(2).collect(Collectors.joining(" "));
    }
}
