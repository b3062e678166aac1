package dev.mancala.server.games;

import dev.mancala.rules.InvalidInputException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every change to a game passes through here: it is checked, committed, and only then told to anyone. */
public final class Lobby {
    private static final int LOCKS = 64;
    private static final int MOST_LISTED = 12;

    private final GameStore store;
    private final Computers computers;
    private final Map<String, List<Consumer<Sitting>>> watchers = new ConcurrentHashMap<>();

    // Held from reading a game to telling its watchers, so that they hear of changes in order.
    private final Object[] locks = Stream.generate(Object::new).limit(LOCKS).toArray();

    public Lobby(GameStore store, Computers computers) {
        this.store = store;
        this.computers = computers;
    }

    /** Sets to work every computer that was to move when the server last stopped. */
    public void resume() {
        store.waitingForComputer().forEach(this::wakeComputer);
    }

    public Sitting create(Series series) {
        return open(Sitting.begin(series));
    }

    private Sitting open(Sitting sitting) {
        store.insert(sitting);
        wakeComputer(sitting);
        return sitting;
    }

    public Sitting find(String id) {
        return store.find(id)
                .orElseThrow(() -> new Refusal(
                        Refusal.Kind.NOT_FOUND, "There is no game " + InvalidInputException.quote(id) + "."));
    }

    /** The browser's unfinished games, latest first. */
    public List<Sitting> unfinished(String browser) {
        return store.unfinished(browser, MOST_LISTED);
    }

    public Sitting move(String id, String browser, int ply, @Nullable Long revision, String move) {
        return change(id, sitting -> sitting.move(browser, ply, revision, move));
    }

    public Sitting undo(String id, String browser, @Nullable Long revision) {
        return change(id, sitting -> sitting.undo(browser, revision));
    }

    public Sitting redo(String id, String browser, @Nullable Long revision) {
        return change(id, sitting -> sitting.redo(browser, revision));
    }

    /** The next game of the series, as it begins: before a computer can have opened. Asking twice gives the same game. */
    public Sitting rematch(String id, String browser) {
        synchronized (lock(id)) {
            Sitting finished = find(id);
            finished.requireSeat(browser);
            if (!finished.game().isOver()) {
                throw new Refusal(Refusal.Kind.OUT_OF_DATE, "Finish this game before starting a rematch.");
            }
            return Optional.ofNullable(finished.rematch()).flatMap(store::find).orElseGet(() -> {
                Sitting next = open(finished.next());
                change(id, sitting -> sitting.followedBy(next));
                return next;
            });
        }
    }

    public void delete(String id, String browser) {
        synchronized (lock(id)) {
            if (!find(id).series().creator().equals(browser)) {
                throw new Refusal(Refusal.Kind.NOT_ALLOWED, "Only the browser that started a game can delete it.");
            }
            store.delete(id);
            computers.forget(id);
        }
    }

    /** Tells the watcher of the game now and after every change, until the returned action is run. */
    public Runnable watch(String id, Consumer<Sitting> watcher) {
        synchronized (lock(id)) {
            watcher.accept(find(id));
            watchers.computeIfAbsent(id, key -> new CopyOnWriteArrayList<>()).add(watcher);
        }
        return () -> {
            synchronized (lock(id)) {
                watchers.computeIfPresent(id, (key, list) -> list.remove(watcher) && list.isEmpty() ? null : list);
            }
        };
    }

    private Sitting change(String id, UnaryOperator<Sitting> change) {
        synchronized (lock(id)) {
            Sitting before = find(id);
            Sitting after = change.apply(before);
            if (after.revision() != before.revision()) {
                store.update(after);
                wakeComputer(after);
                watchers.getOrDefault(id, List.of()).forEach(watcher -> watcher.accept(after));
            }
            return after;
        }
    }

    private void wakeComputer(Sitting sitting) {
        computers.consider(
                sitting,
                move -> change(sitting.id(), now -> now.revision() == sitting.revision() ? now.play(move) : now));
    }

    private Object lock(String id) {
        return locks[Math.floorMod(id.hashCode(), LOCKS)];
    }
}
