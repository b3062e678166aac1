package dev.mancala.app.games;

import dev.mancala.app.jobs.EngineJob;
import dev.mancala.app.jobs.EngineJobs;
import dev.mancala.app.jobs.JobContext;
import dev.mancala.app.json.JsonObject;
import dev.mancala.engine.Level;
import dev.mancala.engine.Oracle;
import dev.mancala.engine.Tables;
import dev.mancala.rules.Rules;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** A game service on a clock that the test moves, with its games in a map and jobs that run when the test says. */
final class Harness implements GameRepository, EngineJobs, JobContext {
    static final String AMA = "Ama";
    static final String KOFI = "Kofi";
    static final String ID = "game";

    private final Map<String, Sitting> stored = new HashMap<>();
    private final Deque<Runnable> jobs = new ArrayDeque<>();
    private final Oracle oracle = Oracle.using(Tables.in(Path.of("target", "no-tables"), warning -> {}));
    private long now = 1_000_000;

    Sitting lastSeen;
    final GameService games = new GameService(this, this, () -> now, new Random(1));

    /** Each seat is a name, a level's number, or empty for a friend to come. */
    Sitting open(Clock clock, String... seats) {
        List<Player> players = IntStream.range(0, seats.length)
                .mapToObj(seat -> {
                    boolean isLevel = seats[seat].matches("[0-9]+");
                    return new Player(
                            seat + 1,
                            isLevel || seats[seat].isEmpty() ? null : Person.of(seats[seat], seats[seat]),
                            isLevel ? Level.of(Integer.parseInt(seats[seat])) : null,
                            0,
                            0,
                            0);
                })
                .toList();
        Invitation invite = List.of(seats).contains("") ? new Invitation("hash", null) : null;
        return games.open(
                ID,
                new Series(AMA, invite, new Opening(Rules.parse("kalah"), null, false), players, 0),
                clock,
                games.newSeed());
    }

    /** Ama has invited Kofi, who has come. */
    Sitting friends(Clock clock) {
        open(clock, AMA, "");
        return join();
    }

    Sitting join() {
        return change(sitting -> Seating.join(sitting, Person.of(KOFI, KOFI), "hash"));
    }

    Sitting change(UnaryOperator<Sitting> change) {
        return games.change(ID, change);
    }

    Sitting move(String browser, String move) {
        return change(sitting -> sitting.move(browser, sitting.game().ply(), null, move));
    }

    Sitting sitting() {
        return games.find(ID);
    }

    /** Then does what a host does on its timer. */
    void pass(long millis) {
        now += millis;
        games.pauseUnwatched().forEach(games::runDueWork);
        if (sitting().deadline().orElse(Long.MAX_VALUE) <= now) {
            games.runDueWork(ID);
        }
    }

    /** With no timer, as when a request comes first. */
    void passUnnoticed(long millis) {
        now += millis;
    }

    int jobsWaiting() {
        return jobs.size();
    }

    void runJob() {
        jobs.remove().run();
    }

    @Override
    public <T> Runnable submit(String browser, EngineJob<T> job, Listener<T> listener) {
        Runnable work = () -> listener.done(job.run(this));
        jobs.add(work);
        return () -> jobs.remove(work);
    }

    @Override
    public Optional<Sitting> find(String id) {
        return Optional.ofNullable(stored.get(id));
    }

    @Override
    public Optional<Sitting> lastSeen(String id) {
        return Optional.ofNullable(lastSeen);
    }

    @Override
    public List<Sitting> list(String browser, boolean withFinished, int skip, int most) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void insert(Sitting sitting) {
        stored.put(sitting.id(), sitting);
    }

    @Override
    public boolean update(Sitting before, Sitting after) {
        return stored.replace(after.id(), before, after);
    }

    @Override
    public boolean delete(Sitting sitting) {
        return stored.remove(sitting.id(), sitting);
    }

    @Override
    public boolean discard(String id, String browser) {
        return false;
    }

    @Override
    public Oracle oracle() {
        return oracle;
    }

    @Override
    public boolean isCancelled() {
        return false;
    }

    @Override
    public Optional<Duration> timeLimit() {
        return Optional.empty();
    }

    @Override
    public boolean isBlockingOthers() {
        return false;
    }

    @Override
    public void report(JsonObject progress) {}
}
