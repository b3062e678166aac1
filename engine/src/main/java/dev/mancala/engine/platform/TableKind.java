package dev.mancala.engine.platform;

import java.nio.ByteBuffer;
import java.util.List;

/** One game's endgame tables, as far as building and keeping them goes. */
public interface TableKind {
    /** All of the rules that a value depends on, as text that can be parsed. */
    String rules();

    int usualSeeds();

    int mostSeeds();

    long bytesToBuild(int seeds);

    long[] blockSizes(int seeds);

    List<ByteBuffer> build(int seeds, Workers workers);
}
