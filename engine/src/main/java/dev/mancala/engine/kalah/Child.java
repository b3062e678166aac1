package dev.mancala.engine.kalah;

/** A move being weighed by the search, and where to look its position up. Reused. */
final class Child {
    final Step step = new Step();

    /** The pit, as {@link Kernel} names it. */
    int shift;

    /** In play afterwards. */
    int seeds;

    /** Its key among the {@link Proofs}; or, once the seeds are few enough, its block and place in the endgames. */
    long key;

    int block;
    int place;
}
