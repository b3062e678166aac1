package dev.mancala.engine;

import dev.mancala.engine.exact.Effort;
import dev.mancala.engine.exact.PerfectPlay;
import dev.mancala.engine.exact.Unproven;
import dev.mancala.rules.Game;
import dev.mancala.rules.Move;
import dev.mancala.rules.SearchBoard;

/** Perfect play in any game for two, by searching deeper until every line that matters has reached the end. */
final class GeneralPlay implements PerfectPlay {
    private final Effort effort;
    private final Transpositions table;

    GeneralPlay(Effort effort, long memory) {
        this.effort = effort;
        table = Transpositions.witnessed(memory);
    }

    @Override
    public int margin(Game game, int guess) {
        if (game.isOver()) {
            return Judgement.MARGIN.result(new SearchBoard(game), game.playerToMove()) / Judgement.SEED;
        }
        int margin = (int) prove(game).score();
        effort.narrow(margin, margin);
        return margin;
    }

    @Override
    public Move best(Game game, int margin) {
        return prove(game).move();
    }

    private Analysis.Line prove(Game game) {
        Budget budget = Budget.unlimited().until(effort::isSpent);
        return new Deepening(game, Judgement.MARGIN, budget, table)
                .provenLine(effort)
                .orElseThrow(() -> new Unproven(!effort.isSpent()));
    }
}
