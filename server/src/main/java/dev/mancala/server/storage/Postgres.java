package dev.mancala.server.storage;

import dev.mancala.rules.InvalidInputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jdbi.v3.core.Handle;
import org.postgresql.Driver;
import org.postgresql.ds.PGSimpleDataSource;

/** The games in PostgreSQL, which several servers can share. */
public final class Postgres extends Database {
    private static final int CONNECTIONS = 12;
    private static final int PATIENCE_SECONDS = 20;

    private final PostgresNotices notices;

    private Postgres(PGSimpleDataSource source) {
        super("PostgreSQL's database " + source.getDatabaseName(), source, CONNECTIONS);
        notices = new PostgresNotices(source);
    }

    public static Database at(String url) {
        return new Postgres(source(url));
    }

    /** Runs pg_dump, which sees the games as they stand at one moment. */
    public static void backUp(String url, Path copy) {
        PGSimpleDataSource source = source(url);
        ProcessBuilder dump = new ProcessBuilder("pg_dump", "--format=custom", "--no-password", "--file=" + copy)
                .redirectErrorStream(true);
        // In the environment, where other users cannot read the password.
        Map<String, String> settings = dump.environment();
        settings.put("PGHOST", source.getServerNames()[0]);
        settings.put("PGPORT", Integer.toString(source.getPortNumbers()[0]));
        Map.of("PGDATABASE", "PGDBNAME", "PGUSER", "user", "PGPASSWORD", "password", "PGSSLMODE", "sslmode")
                .forEach((variable, property) -> Optional.ofNullable(
                                properties(url).getProperty(property))
                        .ifPresent(value -> settings.put(variable, value)));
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
    public Notices notices() {
        return notices;
    }

    @Override
    public void close() {
        notices.close();
        super.close();
    }

    private static PGSimpleDataSource source(String url) {
        PGSimpleDataSource source = new PGSimpleDataSource();
        Properties given = properties(url);
        source.setUrl(jdbcUrl(url));
        source.setApplicationName("mancala");
        if (!given.containsKey("socketTimeout")) {
            source.setSocketTimeout(PATIENCE_SECONDS);
        }
        return source;
    }

    private static Properties properties(String url) {
        return Optional.ofNullable(Driver.parseURL(jdbcUrl(url), null)).orElseThrow(Postgres::unreadable);
    }

    /** Takes JDBC's form of address as well as PostgreSQL's own. */
    private static String jdbcUrl(String url) {
        if (url.startsWith("jdbc:postgresql:")) {
            return url;
        }
        Matcher parts = Pattern.compile("postgres(?:ql)?://(?:([^:@/]*)(?::(.*))?@)?([^@/?]+/[^?]*)(?:\\?(.*))?")
                .matcher(url);
        if (!parts.matches()) {
            throw unreadable();
        }
        StringJoiner query = new StringJoiner("&", "?", "").setEmptyValue("");
        Optional.ofNullable(parts.group(1)).ifPresent(user -> query.add("user=" + inQuery(user)));
        Optional.ofNullable(parts.group(2)).ifPresent(password -> query.add("password=" + inQuery(password)));
        Optional.ofNullable(parts.group(4)).ifPresent(query::add);
        return "jdbc:postgresql://" + parts.group(3) + query;
    }

    private static String inQuery(String part) {
        return part.replace("+", "%2B").replace("&", "%26").replace("?", "%3F");
    }

    // The address is not repeated, since it may hold a password.
    private static InvalidInputException unreadable() {
        return new InvalidInputException(
                "--database takes postgresql://USER:PASSWORD@HOST:PORT/NAME, or a jdbc:postgresql: address.");
    }
}
