package dev.mancala.engine.tournament;

/** A position from self-play: its facts as {@link FastBoard#describe} gives them, and what its seeds proved worth. */
final class Sample {
    final int[] facts;
    final float worth;

    Sample(int[] facts, float worth) {
        this.facts = facts;
        this.worth = worth;
    }
}
