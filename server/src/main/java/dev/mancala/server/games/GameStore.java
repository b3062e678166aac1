package dev.mancala.server.games;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.mancala.rules.InvalidInputException;
import dev.mancala.server.storage.Database;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Jdbi;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Sittings in the database. */
public final class GameStore {
    /** The kind of notice that tells other servers of a change. */
    public static final String CHANGED = "changed";

    private static final Logger LOG = LoggerFactory.getLogger(GameStore.class);
    private static final int MOVES_CACHED = 400_000;
    private static final int MOVES_AS_BIG_AS_A_GAME = 20;

    private final Database database;
    private final Jdbi jdbi;

    // Spares replaying a game for each move. An entry is used only while the database has the same revision.
    private final Cache<String, Sitting> replayed = Caffeine.newBuilder()
            .executor(Runnable::run)
            .maximumWeight(MOVES_CACHED)
            .weigher((String id, Sitting sitting) ->
                    MOVES_AS_BIG_AS_A_GAME + sitting.game().ply())
            .expireAfterAccess(Duration.ofMinutes(10))
            .build();

    public GameStore(Database database) {
        this.database = database;
        jdbi = database.jdbi();
    }

    void insert(Sitting sitting) {
        database.write(handle -> {
            Rows.insertGame(handle, sitting);
            Rows.insertPlayers(handle, sitting);
            return true;
        });
        replayed.put(sitting.id(), sitting);
    }

    /** Saves the next revision, unless another server got there first. */
    boolean update(Sitting before, Sitting after) {
        boolean saved = database.write(handle -> {
            if (!Rows.updateGame(handle, after)) {
                return false;
            }
            if (!after.series().equals(before.series())) {
                Rows.updateSeries(handle, after);
            }
            database.notices().post(handle, CHANGED, List.of(after.id()));
            return true;
        });
        if (saved) {
            replayed.put(after.id(), after);
        }
        return saved;
    }

    /** Unless it has changed since. */
    boolean delete(Sitting sitting) {
        return database.write(handle -> {
            database.notices().post(handle, CHANGED, List.of(sitting.id()));
            return handle.execute("delete from games where id = ? and revision = ?", sitting.id(), sitting.revision())
                    > 0;
        });
    }

    /** Deletes the games in which nobody has moved, and nothing has happened since then. */
    void expire(long time) {
        database.write(handle -> handle.execute(
                "delete from games where moves = '' and undone = '' and status <> 'over' and changed_at < ?", time));
    }

    Optional<Sitting> find(String id) {
        // PostgreSQL refuses even to look for some characters.
        if (id.indexOf(0) >= 0) {
            return Optional.empty();
        }
        Sitting known = replayed.getIfPresent(id);
        return jdbi.withHandle(handle -> {
            if (known != null && Rows.revision(handle, id) == known.revision()) {
                return Optional.of(known);
            }
            Optional<Sitting> read = Rows.read(handle, id);
            read.ifPresent(sitting -> replayed.put(id, sitting));
            return read;
        });
    }

    /** One game that this version cannot read must not hide the others. */
    List<Sitting> list(String browser, boolean withFinished, int skip, int most) {
        List<Sitting> sittings = new ArrayList<>();
        for (String id : ids("""
                select id from games
                where id in (select game_id from players where browser = ? and listed) and (? or status <> 'over')
                order by case when status = 'over' then 2 when waiting_for = ? then 0 else 1 end, changed_at desc, id
                limit ? offset ?""", browser, withFinished, browser, most, skip)) {
            try {
                find(id).ifPresent(sittings::add);
            } catch (InvalidInputException e) {
                LOG.warn("Game {} cannot be read: {}", id, e.getMessage());
            }
        }
        return sittings;
    }

    List<String> idsOf(String browser) {
        return ids("select distinct game_id from players where browser = ?", browser);
    }

    List<String> waitingForComputer() {
        return ids("select id from games where status = 'computer'");
    }

    List<String> due(long now) {
        return ids("select id from games where due_at <= ?", now);
    }

    private List<String> ids(String query, Object... values) {
        return jdbi.withHandle(
                handle -> handle.select(query, values).mapTo(String.class).list());
    }
}
