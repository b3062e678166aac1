package dev.mancala.bench;

import dev.mancala.rules.Game;
import dev.mancala.rules.Move;
import dev.mancala.rules.Rules;
import dev.mancala.rules.SearchBoard;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Random games from start to end. One operation lists the legal moves and plays one of them. */
@State(Scope.Thread)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(value = 1, jvmArgs = "-XX:+UseSerialGC")
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 6, time = 1)
@SuppressWarnings("NullAway.Init") // JMH calls setUp first.
public class Moves {
    /** The games of a single lap. */
    @Param({"kalah", "american", "wari", "oware", "toguz-kumalak", "mangala", "bohnenspiel", "pic", "kpo"})
    public String rules;

    private final SplittableRandom random = new SplittableRandom(1);
    private Game start;
    private Game game;
    private SearchBoard board;
    private int[] codes;
    private int depth;

    @Setup
    public void setUp() {
        start = Game.start(Rules.parse(rules));
        game = start;
        board = new SearchBoard(start);
        codes = new int[board.moveCodes()];
    }

    @Benchmark
    public long searchBoard() {
        if (board.isOver()) {
            for (; depth > 0; depth--) {
                board.undo();
            }
        }
        board.playUnchecked(codes[random.nextInt(board.legalMoves(codes))]);
        depth++;
        return board.key();
    }

    /** The checked, immutable way to play, for comparison. */
    @Benchmark
    public Game checkedGame() {
        game = game.isOver() ? start : game;
        List<Move> legal = game.position().legalMoves();
        game = game.play(legal.get(random.nextInt(legal.size())));
        return game;
    }
}
