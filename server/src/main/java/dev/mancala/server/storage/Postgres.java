package dev.mancala.server.storage;

import dev.mancala.rules.InvalidInputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.postgresql.ds.PGSimpleDataSource;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The games in PostgreSQL, which several servers can share. */
public final class Postgres extends Database {
    private static final Logger LOG = LoggerFactory.getLogger(Postgres.class);
    private static final int CONNECTIONS = 12;
    private static final int WRITES_A_PROCESSOR = 8;

    private final PostgresNotices notices;

    private Postgres(PGSimpleDataSource source) {
        super("PostgreSQL's database " + source.getDatabaseName(), source, CONNECTIONS);
        notices = new PostgresNotices(source);
    }

    public static Database at(String url) {
        return new Postgres(address(url).source());
    }

    /** Runs pg_dump, which sees the games as they stand at one moment. */
    public static void backUp(String url, Path copy) {
        ProcessBuilder dump = new ProcessBuilder("pg_dump", "--format=custom", "--no-password", "--file=" + copy)
                .redirectErrorStream(true);
        dump.environment().putAll(address(url).variables());
        try {
            Process process = dump.start();
            String said = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            if (process.onExit().join().exitValue() != 0) {
                throw new IllegalStateException(
                        "The backup failed: " + said.lines().findFirst().orElse("pg_dump gave up."));
            }
        } catch (IOException e) {
            throw new IllegalStateException(
                    "A backup of PostgreSQL needs its program pg_dump, which was not found.", e);
        }
    }

    @Override
    public <T> T write(Function<Handle, T> work) {
        return jdbi().inTransaction(work::apply);
    }

    @Override
    public int writesAtOnce() {
        return WRITES_A_PROCESSOR * Runtime.getRuntime().availableProcessors();
    }

    @Override
    public Notices notices() {
        return notices;
    }

    @Override
    public void close() {
        notices.close();
        super.close();
    }

    private static PostgresAddress address(String url) {
        PostgresAddress address = new PostgresAddress(url, System.getenv());
        address.ignored()
                .forEach(name -> LOG.warn(
                        "The setting {} in the database's address is not supported, and has no effect.",
                        InvalidInputException.quote(name)));
        return address;
    }
}
