package dev.mancala.cli.match;

/** A player has lost the game by misbehaving. The message says how, as a phrase. */
final class Forfeit extends RuntimeException {
    private static final long serialVersionUID = 1;

    Forfeit(String how) {
        super(how);
    }
}
