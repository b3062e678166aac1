package dev.mancala.app.games;

/** Follows a game. It is called while the game is locked, so it must never wait. */
public interface Watcher {
    /** The revision that it was last shown, or -1. */
    long seen();

    void show(Sitting sitting);

    /** The game has been deleted. */
    void dismiss();
}
