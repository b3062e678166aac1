package dev.mancala.app.games;

import dev.mancala.app.errors.Refusal;
import dev.mancala.app.jobs.EngineJobs;
import dev.mancala.engine.Level;
import dev.mancala.rules.Move;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.LongSupplier;

/** Keeps one job going for each game in which a computer is to move. Callers hold the game's lock. */
final class ComputerPlayers {
    private static final long RETRY_MILLIS = 2_000;

    private final Map<String, Thinking> byGame = new ConcurrentHashMap<>();
    private final EngineJobs jobs;
    private final LongSupplier time;
    private final BiConsumer<Sitting, Move> play;

    ComputerPlayers(EngineJobs jobs, LongSupplier time, BiConsumer<Sitting, Move> play) {
        this.jobs = jobs;
        this.time = time;
        this.play = play;
    }

    /** Starts on this revision's move, unless that is in hand or has only just failed. */
    void think(Sitting sitting, Level level) {
        Thinking current = byGame.get(sitting.id());
        if (current != null && current.sitting.revision() == sitting.revision() && time.getAsLong() < current.retryAt) {
            return;
        }
        stop(sitting.id());
        Thinking thinking = new Thinking(sitting);
        byGame.put(sitting.id(), thinking);
        try {
            thinking.cancel = jobs.submit(
                    sitting.series().creator(), new ComputerMove(sitting.game(), level, sitting.seed()), thinking);
        } catch (Refusal tooBusy) {
            // The change that led here is stored and must be answered. The game stays due, and is attended to again.
            byGame.remove(sitting.id());
        }
    }

    void stop(String id) {
        stopBefore(id, Long.MAX_VALUE);
    }

    void stopBefore(String id, long revision) {
        Thinking thinking = byGame.get(id);
        if (thinking != null && thinking.sitting.revision() < revision) {
            byGame.remove(id);
            thinking.cancel.run();
        }
    }

    boolean isThinkingOf(String id) {
        return byGame.containsKey(id);
    }

    int count() {
        return byGame.size();
    }

    private final class Thinking implements EngineJobs.Listener<Move> {
        private final Sitting sitting;
        private Runnable cancel = () -> {};
        private volatile long retryAt = Long.MAX_VALUE;

        Thinking(Sitting sitting) {
            this.sitting = sitting;
        }

        @Override
        public void done(Move move) {
            play.accept(sitting, move);
            byGame.remove(sitting.id(), this);
        }

        @Override
        public void failed(RuntimeException failure) {
            if (failure instanceof Refusal) {
                byGame.remove(sitting.id(), this);
            } else {
                retryAt = time.getAsLong() + RETRY_MILLIS;
            }
        }
    }
}
