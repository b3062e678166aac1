package dev.mancala.engine.kalah;

/** A move being weighed by the search, and where to look its position up. Reused. */
final class Child {
    final Successor step = new Successor();

    /** The pit, as {@link KalahKernel} names it. */
    int shift;

    /** In play afterwards. */
    int seeds;

    /** Its key in the {@link BoundsTable}; or, once the seeds are few enough, its block and place in the tablebase. */
    long key;

    int block;
    int place;
}
