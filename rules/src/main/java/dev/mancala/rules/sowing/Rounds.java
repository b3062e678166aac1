package dev.mancala.rules.sowing;

import dev.mancala.rules.Limits;
import dev.mancala.rules.Mark;
import dev.mancala.rules.Option;
import dev.mancala.rules.Reason;
import dev.mancala.rules.Step;
import dev.mancala.rules.Table;
import dev.mancala.rules.names.MarkNames;
import java.util.List;
import java.util.stream.Stream;

/** A game of one round, or a match of several. A subclass says how one round leads to the next. */
public abstract class Rounds {
    public static final Option<Integer> OPTION = Option.number("rounds", 1, 1, Limits.ROUNDS)
            .naming("1", 1)
            .naming("3", 3)
            .naming("5", 5);

    protected final int rounds;
    private final Mark round;

    protected Rounds(int rounds) {
        this.rounds = rounds;
        this.round = Mark.number(MarkNames.ROUND, 1, 1, rounds).alwaysWritten();
    }

    /** What one round hands on to the next, besides seeds. */
    protected abstract List<Mark> carriedOver();

    /** Lays out the next round with {@link Table#nextRound}, or returns false if the match cannot go on. */
    protected abstract boolean layOut(Table table, Reason reason);

    public final boolean isMatch() {
        return rounds > 1;
    }

    public final List<Mark> marks() {
        return isMatch()
                ? Stream.concat(Stream.of(round), carriedOver().stream()).toList()
                : List.of();
    }

    /** Sweeps, then ends the game or begins the next round. */
    public final void end(Table table, Reason reason) {
        table.sweep();
        if (!isMatch()) {
            table.finish(reason);
        } else if (round(table) < rounds && layOut(table, reason)) {
            table.set(round, round(table) + 1);
        } else {
            finishMatch(table, reason);
        }
    }

    /** Seeds carry over, so the match goes to the winner of its last round. */
    protected void finishMatch(Table table, Reason reason) {
        table.finish(reason);
    }

    protected final int round(Table table) {
        return table.get(round);
    }

    /** Who opens the next round, if the players take turns to. */
    protected final int inTurn(Table table) {
        return round(table) % 2;
    }

    /** The rule page's paragraph, whose key is {@code one-round} or {@code match}. */
    public Step step() {
        return Step.of(isMatch() ? "match" : "one-round");
    }
}
