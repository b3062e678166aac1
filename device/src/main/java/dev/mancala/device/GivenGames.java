package dev.mancala.device;

import dev.mancala.app.errors.Refusal;
import dev.mancala.app.games.GameRepository;
import dev.mancala.app.games.SavedGame;
import dev.mancala.app.games.Sitting;
import dev.mancala.rules.InvalidInputException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The saved games that the page has sent with one call, and what the call writes. The page commits that, or nothing. */
final class GivenGames implements GameRepository {
    private static final int MOST_GAMES = 10_000;
    /** Games among computers are on no list, so nobody else could delete them. */
    private static final Duration WATCHED_GAMES_LAST = Duration.ofDays(14);

    /** The text of a game that does not exist. */
    private static final String NONE = "";

    private final Map<String, String> texts;
    private final boolean areAll;
    private final int stored;
    private final Map<String, String> written = new HashMap<>();

    GivenGames(Map<String, String> texts, boolean areAll, int stored) {
        this.stored = stored;
        this.texts = new HashMap<>(texts);
        this.areAll = areAll;
    }

    /** By id. An empty text deletes. */
    Map<String, String> written() {
        return written;
    }

    @Override
    public Optional<Sitting> find(String id) {
        if (!areAll && !texts.containsKey(id)) {
            throw new MissingInput(MissingInput.Kind.GAME, id);
        }
        try {
            return Optional.ofNullable(texts.get(id))
                    .filter(text -> !text.equals(NONE))
                    .map(text -> read(text).sitting(DeviceVisitor.BROWSER));
        } catch (InvalidInputException e) {
            throw new Refusal(Refusal.Kind.DAMAGED, "damaged");
        }
    }

    @Override
    public List<Sitting> list(String browser, boolean withFinished, int skip, int most) {
        List<Summary> listed = summaries().stream()
                .filter(game -> game.hasAPerson && (withFinished || game.status != SavedGame.Status.OVER))
                .sorted(Comparator.comparing(Summary::status)
                        .thenComparingLong(game -> -game.changedAt)
                        .thenComparing(Summary::id))
                .toList();
        List<Sitting> page = new ArrayList<>();
        for (int next = skip; next < listed.size() && page.size() < most; next++) {
            findUndamaged(listed.get(next).id).ifPresent(page::add);
        }
        return page;
    }

    @Override
    public void insert(Sitting sitting) {
        if (stored >= MOST_GAMES) {
            throw new Refusal(Refusal.Kind.NOT_ALLOWED, "device-full", Map.of("most", MOST_GAMES));
        }
        if (sitting.series().hasOnlyComputers()) {
            summaries().stream()
                    .filter(game ->
                            !game.hasAPerson && game.changedAt < sitting.changedAt() - WATCHED_GAMES_LAST.toMillis())
                    .forEach(game -> write(game.id, NONE));
        }
        write(sitting.id(), SavedGame.write(sitting).toString());
    }

    @Override
    public boolean update(Sitting before, Sitting after) {
        return write(after.id(), SavedGame.write(after).toString());
    }

    @Override
    public boolean delete(Sitting sitting) {
        return write(sitting.id(), NONE);
    }

    @Override
    public boolean discard(String id, String browser) {
        return !texts.getOrDefault(id, NONE).equals(NONE) && write(id, NONE);
    }

    private boolean write(String id, String text) {
        texts.put(id, text);
        written.put(id, text);
        return true;
    }

    private record Summary(String id, SavedGame.Status status, long changedAt, boolean hasAPerson) {}

    private List<Summary> summaries() {
        if (!areAll) {
            throw new MissingInput(MissingInput.Kind.ALL_GAMES, "");
        }
        return texts.values().stream().flatMap(text -> summary(text).stream()).toList();
    }

    /** Empty for a game that is damaged, or from a newer release. It stays stored. */
    private static Optional<Summary> summary(String text) {
        try {
            SavedGame game = read(text);
            return Optional.of(new Summary(game.id(), game.status(), game.changedAt(), game.hasAPerson()));
        } catch (InvalidInputException | Refusal e) {
            return Optional.empty();
        }
    }

    private static SavedGame read(String text) {
        return new SavedGame(text.getBytes(StandardCharsets.UTF_8));
    }
}
