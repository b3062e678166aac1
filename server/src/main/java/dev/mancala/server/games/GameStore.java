package dev.mancala.server.games;

import dev.mancala.engine.Level;
import dev.mancala.rules.Game;
import dev.mancala.rules.InvalidInputException;
import dev.mancala.rules.Move;
import dev.mancala.rules.Rules;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Sittings in the database. */
public final class GameStore {
    private static final Logger LOG = LoggerFactory.getLogger(GameStore.class);

    private final Jdbi jdbi;

    public GameStore(Jdbi jdbi) {
        this.jdbi = jdbi;
    }

    void insert(Sitting sitting) {
        Series series = sitting.series();
        jdbi.useTransaction(handle -> {
            handle.createUpdate("""
                    insert into games (id, creator, rules, start, moves, undone, revision, seed, status,
                                       given_start, random_start, draws, changed_at)
                    values (:id, :creator, :rules, :start, :moves, :undone, :revision, :seed, :status,
                            :given, :random, :draws, :now)""")
                    .bindMap(progress(sitting))
                    .bind("creator", series.creator())
                    .bind("rules", sitting.game().rules().toString())
                    .bind("start", sitting.game().startPosition().toString())
                    .bind("seed", sitting.seed())
                    .bind("given", series.opening().given())
                    .bind("random", series.opening().random())
                    .bind("draws", series.draws())
                    .execute();
            for (int seat = 0; seat < series.players().size(); seat++) {
                Player player = series.players().get(seat);
                handle.createUpdate("""
                        insert into players (game_id, seat, number, browser, level, handicap, wins, last_score)
                        values (:id, :seat, :number, :browser, :level, :handicap, :wins, :lastScore)""")
                        .bind("id", sitting.id())
                        .bind("seat", seat)
                        .bind("number", player.number())
                        .bind("browser", player.browser())
                        .bindByType(
                                "level",
                                player.level() == null ? null : player.level().number(),
                                Integer.class)
                        .bind("handicap", player.handicap())
                        .bind("wins", player.wins())
                        .bind("lastScore", player.lastScore())
                        .execute();
            }
        });
    }

    /** Saves the next revision, unless another process on the same database got there first. */
    void update(Sitting sitting) {
        int saved = jdbi.withHandle(handle -> handle.createUpdate("""
                update games
                set moves = :moves, undone = :undone, revision = :revision, status = :status,
                    rematch = :rematch, changed_at = :now
                where id = :id and revision = :revision - 1""")
                .bindMap(progress(sitting))
                .bind("rematch", sitting.rematch())
                .execute());
        if (saved == 0) {
            throw new Refusal(Refusal.Kind.OUT_OF_DATE, "The game has just changed. Fetch it again.");
        }
    }

    void delete(String id) {
        jdbi.useHandle(handle -> handle.execute("delete from games where id = ?", id));
    }

    Optional<Sitting> find(String id) {
        return jdbi.withHandle(handle -> handle.select("select * from games where id = ?", id)
                .map((row, context) -> sitting(handle, row))
                .findOne());
    }

    List<Sitting> unfinished(String browser, int most) {
        return readable("""
                select id from games
                where id in (select game_id from players where browser = ?) and status <> 'over'
                order by changed_at desc limit ?""", browser, most);
    }

    List<Sitting> waitingForComputer() {
        return readable("select id from games where status = 'computer'");
    }

    /** One game that this version cannot read must not hide the others. */
    private List<Sitting> readable(String idQuery, Object... values) {
        List<Sitting> sittings = new ArrayList<>();
        for (String id : jdbi.withHandle(
                handle -> handle.select(idQuery, values).mapTo(String.class).list())) {
            try {
                find(id).ifPresent(sittings::add);
            } catch (InvalidInputException e) {
                LOG.warn("Game {} cannot be read: {}", id, e.getMessage());
            }
        }
        return sittings;
    }

    private static Map<String, Object> progress(Sitting sitting) {
        Game game = sitting.game();
        return Map.of(
                "id", sitting.id(),
                "moves", game.moves().stream().map(Move::toString).collect(Collectors.joining(" ")),
                "undone", String.join(" ", sitting.undone()),
                "revision", sitting.revision(),
                "status", game.isOver() ? "over" : sitting.computerToMove().isPresent() ? "computer" : "person",
                "now", System.currentTimeMillis());
    }

    private static Sitting sitting(Handle handle, ResultSet row) throws SQLException {
        String id = row.getString("id");
        Rules rules = Rules.parse(row.getString("rules"));
        List<Player> players = handle.select("select * from players where game_id = ? order by seat", id)
                .map((seat, context) -> player(seat))
                .list();
        Opening opening = new Opening(rules, row.getString("given_start"), row.getBoolean("random_start"));
        String undone = row.getString("undone");
        return new Sitting(
                id,
                new Series(row.getString("creator"), opening, players, row.getInt("draws")),
                Game.from(rules.position(row.getString("start"))).play(row.getString("moves")),
                undone.isEmpty() ? List.of() : List.of(undone.split(" ")),
                row.getLong("revision"),
                row.getLong("seed"),
                row.getString("rematch"));
    }

    private static Player player(ResultSet row) throws SQLException {
        Level level = row.getObject("level") == null ? null : Level.of(row.getInt("level"));
        return new Player(
                row.getInt("number"),
                row.getString("browser"),
                level,
                row.getInt("handicap"),
                row.getInt("wins"),
                row.getInt("last_score"));
    }
}
