package dev.mancala.server.storage;

import dev.mancala.rules.InvalidInputException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.postgresql.Driver;
import org.postgresql.PGProperty;
import org.postgresql.ds.PGSimpleDataSource;

/** An address in JDBC's form or PostgreSQL's own, read once, so that the server and pg_dump connect in the same way. */
final class PostgresAddress {
    /** One setting as the driver, PostgreSQL's own addresses and the environment name it. */
    private record Setting(PGProperty property, String name, String variable) {}

    private static final List<Setting> SETTINGS = List.of(
            new Setting(PGProperty.PG_HOST, "host", "PGHOST"),
            new Setting(PGProperty.PG_PORT, "port", "PGPORT"),
            new Setting(PGProperty.PG_DBNAME, "dbname", "PGDATABASE"),
            new Setting(PGProperty.USER, "user", "PGUSER"),
            new Setting(PGProperty.PASSWORD, "password", "PGPASSWORD"),
            new Setting(PGProperty.SSL_MODE, "sslmode", "PGSSLMODE"),
            new Setting(PGProperty.SSL_ROOT_CERT, "sslrootcert", "PGSSLROOTCERT"),
            new Setting(PGProperty.SSL_CERT, "sslcert", "PGSSLCERT"),
            new Setting(PGProperty.SSL_KEY, "sslkey", "PGSSLKEY"),
            new Setting(PGProperty.SSL_NEGOTIATION, "sslnegotiation", "PGSSLNEGOTIATION"),
            new Setting(PGProperty.CHANNEL_BINDING, "channel_binding", "PGCHANNELBINDING"),
            new Setting(PGProperty.GSS_ENC_MODE, "gssencmode", "PGGSSENCMODE"),
            new Setting(PGProperty.CONNECT_TIMEOUT, "connect_timeout", "PGCONNECT_TIMEOUT"),
            new Setting(PGProperty.APPLICATION_NAME, "application_name", "PGAPPNAME"),
            new Setting(PGProperty.OPTIONS, "options", "PGOPTIONS"));

    private static final int PATIENCE_SECONDS = 20;

    // It would print an address that it cannot read, password and all. Held here, or its level could be forgotten.
    private static final Logger DRIVERS_LOG = Logger.getLogger("org.postgresql");

    static {
        DRIVERS_LOG.setLevel(Level.SEVERE);
    }

    private final Properties given;

    /** What the address leaves out is taken from these variables, as PostgreSQL's own programs take it. */
    PostgresAddress(String url, Map<String, String> environment) {
        Properties defaults = new Properties();
        for (Setting setting : SETTINGS) {
            String value = environment.getOrDefault(setting.variable, "");
            if (!value.isEmpty()) {
                setting.property.set(defaults, value);
            }
        }
        Properties read = Driver.parseURL(jdbcUrl(url), defaults);
        if (read == null) {
            throw unreadable();
        }
        given = read;
        for (Setting setting : SETTINGS) {
            if (given.remove(setting.name) instanceof String value) {
                setting.property.set(given, value);
            }
        }
        // JDBC's short way to ask for this, which pg_dump does not know.
        if (List.of("", "true").contains(given.getProperty("ssl", "false"))) {
            given.putIfAbsent(PGProperty.SSL_MODE.getName(), "verify-full");
        }
    }

    /** The names of the settings that the driver does not have. */
    List<String> ignored() {
        return given.stringPropertyNames().stream()
                .filter(name -> PGProperty.forName(name) == null)
                .sorted()
                .toList();
    }

    PGSimpleDataSource source() {
        PGSimpleDataSource source = new PGSimpleDataSource();
        source.setApplicationName("mancala");
        source.setSocketTimeout(PATIENCE_SECONDS);
        for (PGProperty property : PGProperty.values()) {
            if (property.isPresent(given)) {
                source.setProperty(property, property.getOrNull(given));
            }
        }
        return source;
    }

    /** For pg_dump. In the environment, other users cannot read the password. */
    Map<String, String> variables() {
        Map<String, String> variables = new HashMap<>();
        for (Setting setting : SETTINGS) {
            if (setting.property.isPresent(given)) {
                variables.put(setting.variable, given.getProperty(setting.property.getName()));
            }
        }
        variables.computeIfPresent(
                "PGHOST", (name, hosts) -> hosts.replace("[", "").replace("]", ""));
        return variables;
    }

    /**
     * The driver reads all of PostgreSQL's own form but the user and password, so those move to the query. A URI would
     * refuse the signs that passwords are commonly pasted with.
     */
    private static String jdbcUrl(String url) {
        if (url.startsWith("jdbc:postgresql:")) {
            return url;
        }
        if (!url.startsWith("postgresql://") && !url.startsWith("postgres://")) {
            throw unreadable();
        }
        String rest = url.substring(url.indexOf("//") + 2);
        int query = rest.indexOf('?', rest.indexOf('/'));
        int at = rest.lastIndexOf('@', query < 0 ? rest.length() : query);
        String jdbc = "jdbc:postgresql://" + rest.substring(at + 1);
        if (at <= 0) {
            return jdbc;
        }
        String credentials = rest.substring(0, at).replace("+", "%2B").replace("&", "%26");
        return jdbc + (query < 0 ? "?" : "&") + "user=" + credentials.replaceFirst(":", "&password=");
    }

    // The address is not repeated, since it may hold a password.
    private static InvalidInputException unreadable() {
        return new InvalidInputException(
                "--database takes postgresql://USER:PASSWORD@HOST:PORT/NAME, or a jdbc:postgresql: address.");
    }
}
