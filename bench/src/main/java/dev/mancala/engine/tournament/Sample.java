package dev.mancala.engine.tournament;

/** A position from self-play: its features as {@link FastBoard#describe} gives them, and what its seeds proved worth. */
final class Sample {
    final int[] features;
    final float worth;

    Sample(int[] features, float worth) {
        this.features = features;
        this.worth = worth;
    }
}
