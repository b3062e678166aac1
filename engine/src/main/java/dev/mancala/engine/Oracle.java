package dev.mancala.engine;

import dev.mancala.engine.exact.Effort;
import dev.mancala.engine.exact.PerfectPlay;
import dev.mancala.engine.exact.Unproven;
import dev.mancala.engine.kalah.Book;
import dev.mancala.engine.kalah.FairStart;
import dev.mancala.engine.kalah.HouseRules;
import dev.mancala.engine.kalah.StandingStock;
import dev.mancala.engine.kalah.Stock;
import dev.mancala.engine.tournament.Discipline;
import dev.mancala.engine.tournament.Endings;
import dev.mancala.engine.tournament.SavedEndings;
import dev.mancala.rules.Game;
import dev.mancala.rules.Move;
import dev.mancala.rules.Position;
import dev.mancala.rules.Rules;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Proven answers for games in progress, which are wanted within a second or two. It knows Kalah and American Mancala,
 * and keeps the saved tables of other games for an {@link Engine}.
 * Many games and threads may share one.
 *
 * <p>The first question about some rules starts their endgame table in the background; no question waits for it. All
 * the tables together take under 512 MB.
 */
public final class Oracle {
    /** For those who name no other. It saves nothing. */
    static final Oracle SHARED = new Oracle(null, true);

    private static final int MOST_WITHOUT_A_BOOK = 3;
    private static final int NODES_FOR_THE_LINE = 100_000;
    private static final int MOST_SEEDS_OF_A_BOOK = 48;
    private static final long NANOS_BETWEEN_LOOKS = 20_000_000;
    private static final int THREADS = Math.min(2, Runtime.getRuntime().availableProcessors());

    private final @Nullable Tables saved;
    private final @Nullable SavedEndings endings;
    private final boolean readsBooks;
    private final Map<HouseRules, Stock> byLastUse = new LinkedHashMap<>(8, 1, true);

    // One table at a time, on a thread that ends when there is none to build.
    private final Executor background =
            new ThreadPoolExecutor(0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), work -> {
                Thread thread = new Thread(work, "endgames");
                thread.setDaemon(true);
                return thread;
            });

    private Oracle(@Nullable Tables saved, boolean readsBooks) {
        this.saved = saved;
        this.readsBooks = readsBooks;
        endings = saved == null ? null : new SavedEndings(saved.folder);
    }

    /** An oracle that saves its large tables, to find them ready the next time. */
    public static Oracle using(Tables saved) {
        return new Oracle(saved, true);
    }

    /** The same, but it reads no opening book, and so does not promise perfect play. */
    public static Oracle withoutBooks(Tables saved) {
        return new Oracle(saved, false);
    }

    /** The saved table for a game of the tuned search. None is built unasked, since that takes a minute. */
    @Nullable
    Endings endings(Discipline discipline) {
        return endings == null ? null : endings.of(discipline);
    }

    /** An engine for one move. */
    Engine engine() {
        return Engine.of(1, Engine.USUAL_BYTES, this);
    }

    /** Whether level 10 plays these rules perfectly, from either seat. */
    public static boolean masters(Rules rules) {
        return Book.covers(rules);
    }

    /** Whether the book covers this game's start, so that level 10 can prove every move of its own in time. */
    boolean knowsOpeningOf(Game game) {
        Game start = game.at(0);
        return HouseRules.of(game.rules())
                .filter(Book::exists)
                .map(rules -> stockFor(rules).hasInBook(start))
                .orElse(false);
    }

    /** The final lead of the player to move, if it can be proven within the budget. */
    public Optional<Integer> margin(Game game, Budget budget) {
        return consult(game, budget, 0, 0).map(Solution::margin);
    }

    /** A set-up close to the usual start that is proven a draw, if one is found within the budget. */
    public Optional<Position> fairStart(Rules rules, Budget budget) {
        return ask(rules, stock -> FairStart.find(rules, stock, budget.effort()));
    }

    /** Whether a proof of this position, or of any after it, is sure to take no more than seconds. */
    boolean provesAllFrom(Game game) {
        return HouseRules.of(game.rules()).filter(Book::exists).isPresent()
                && game.position().inPlay() <= MOST_SEEDS_OF_A_BOOK;
    }

    /** Returns once these rules' table is ready, if they have one. */
    void awaitTable(Rules rules, BooleanSupplier stop) {
        if (HouseRules.of(rules).map(this::stockFor).isPresent()) {
            CompletableFuture<Void> reached = CompletableFuture.runAsync(() -> {}, background);
            while (!reached.isDone() && !stop.getAsBoolean()) {
                LockSupport.parkNanos(NANOS_BETWEEN_LOOKS);
            }
        }
    }

    /**
     * The margin and at most so many moves of a perfect line. The best move may be in the book while those after it are
     * not, so they are given only while they are cheap.
     *
     * @param guess where to start looking for the margin
     */
    Optional<Solution> consult(Game game, Budget budget, int moves, int guess) {
        return ask(game.rules(), stock -> {
            Effort effort = budget.effort();
            PerfectPlay perfect = stock.play(effort);
            int margin = perfect.margin(game, guess);
            List<Move> line = new ArrayList<>(perfect.line(game, margin, Math.min(1, moves)));
            if (!line.isEmpty()) {
                Game after = game.play(line.get(0));
                line.addAll(stock.play(budget.nodes(NODES_FOR_THE_LINE).effort())
                        .lineWithinReach(after, PerfectPlay.sign(game, after) * margin, moves - 1));
            }
            return Optional.of(new Solution(margin, line, Map.of(), effort.nodes()));
        });
    }

    private <T> Optional<T> ask(Rules rules, Function<Stock, Optional<T>> question) {
        try {
            return HouseRules.of(rules).map(this::stockFor).flatMap(question);
        } catch (Unproven e) {
            return Optional.empty();
        }
    }

    private synchronized Stock stockFor(HouseRules rules) {
        Stock stock = byLastUse.get(rules);
        if (stock == null) {
            stock = StandingStock.of(rules, readsBooks, THREADS, saved == null ? null : saved.folder, background);
            byLastUse.put(rules, stock);
            List<HouseRules> small = byLastUse.keySet().stream()
                    .filter(known -> !Book.exists(known))
                    .toList();
            if (small.size() > MOST_WITHOUT_A_BOOK) {
                byLastUse.remove(small.get(0));
            }
        }
        return stock;
    }
}
