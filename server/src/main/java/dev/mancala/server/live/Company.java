package dev.mancala.server.live;

import dev.mancala.server.storage.Notices;
import dev.mancala.server.view.Json;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Who is at each game, on this server and the others. One thread does all the work, so nothing here is locked. */
public final class Company implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Company.class);
    private static final String HERE = "here";
    private static final String SAID = "said";
    private static final Duration TICK = Duration.ofMillis(200);
    // A notice is short. Players come first, so only a count of watchers can fall short.
    private static final int MOST_REPORTED = 1_000;
    private static final int TICKS_A_ROLL_CALL = 50;
    private static final Duration FORGOTTEN_AFTER = Duration.ofSeconds(25);

    /** Player numbers, once for each socket; 0 is someone who watches. */
    private record Report(List<Integer> sockets, long heard) {}

    record Presence(List<Integer> present, long watching) {}

    record Saying(int player, String said) {}

    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor();
    private final Notices notices;
    private final Map<String, List<Guest>> guests = new HashMap<>();
    private final Map<String, Map<String, Report>> elsewhere = new HashMap<>();
    private int ticks;

    @SuppressWarnings("FutureReturnValueIgnored") // The job handles its own failures.
    public Company(Notices notices) {
        this.notices = notices;
        thread.scheduleWithFixedDelay(() -> safely(this::callRoll), 0, TICK.toMillis(), TimeUnit.MILLISECONDS);
    }

    /** Returns what to run when the guest leaves. */
    public Runnable admit(Guest guest) {
        String game = guest.game();
        later(() -> {
            guests.computeIfAbsent(game, key -> new ArrayList<>()).add(guest);
            report(game);
        });
        return () -> later(() -> {
            guests.computeIfPresent(game, (key, list) -> list.remove(guest) && list.isEmpty() ? null : list);
            report(game);
        });
    }

    public void say(String game, int player, Phrase phrase) {
        notices.post(SAID, List.of(game + " " + player + " " + phrase.id()));
        later(() -> tell(game, new Saying(player, phrase.id())));
    }

    /** A notice from another server. */
    public void read(String server, String kind, String text) {
        List<String> words = List.of(text.split(" ", -1));
        String game = words.get(0);
        later(() -> {
            if (kind.equals(SAID)) {
                tell(game, new Saying(Integer.parseInt(words.get(1)), words.get(2)));
            } else if (kind.equals(HERE)) {
                List<Integer> sockets =
                        words.stream().skip(1).map(Integer::valueOf).toList();
                Report last = elsewhere
                        .computeIfAbsent(game, key -> new HashMap<>())
                        .put(server, new Report(sockets, System.nanoTime()));
                if (last == null || !last.sockets.equals(sockets)) {
                    tell(game, presence(game));
                }
            }
        });
    }

    /** Someone at this game has changed seats. */
    void stir(String game) {
        later(() -> report(game));
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }

    /** Each tick takes its share of the games, so that no moment has all the work. */
    private void callRoll() {
        int share = ticks++ % TICKS_A_ROLL_CALL;
        if (share == 0) {
            long oldest = System.nanoTime() - FORGOTTEN_AFTER.toNanos();
            elsewhere.values().forEach(servers -> servers.values().removeIf(report -> report.heard - oldest < 0));
            elsewhere.values().removeIf(Map::isEmpty);
        }
        guests.forEach((game, here) -> {
            if (Math.floorMod(game.hashCode(), TICKS_A_ROLL_CALL) == share) {
                here.forEach(Guest::check);
                report(game);
            }
        });
    }

    private void report(String game) {
        notices.post(
                HERE,
                List.of(game
                        + sockets(game)
                                .limit(MOST_REPORTED)
                                .map(player -> " " + player)
                                .collect(Collectors.joining())));
        tell(game, presence(game));
    }

    private Stream<Integer> sockets(String game) {
        return guests.getOrDefault(game, List.of()).stream()
                .flatMap(guest -> guest.players().isEmpty() ? Stream.of(0) : guest.players().stream())
                .sorted(Comparator.reverseOrder());
    }

    private Presence presence(String game) {
        List<Integer> all = Stream.concat(
                        sockets(game),
                        elsewhere.getOrDefault(game, Map.of()).values().stream()
                                .flatMap(report -> report.sockets.stream()))
                .toList();
        return new Presence(
                all.stream().filter(player -> player > 0).distinct().sorted().toList(),
                all.stream().filter(player -> player == 0).count());
    }

    private void tell(String game, Object news) {
        if (guests.containsKey(game)) {
            String text = Json.write(news);
            guests.get(game).forEach(guest -> guest.tell(text));
        }
    }

    private void later(Runnable job) {
        try {
            thread.execute(() -> safely(job));
        } catch (RejectedExecutionException e) {
            LOG.debug("Stopping", e);
        }
    }

    private static void safely(Runnable job) {
        try {
            job.run();
        } catch (RuntimeException e) {
            LOG.error("The company at a game could not be told", e);
        }
    }
}
