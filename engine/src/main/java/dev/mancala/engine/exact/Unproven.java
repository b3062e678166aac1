package dev.mancala.engine.exact;

/** A search ended without its proof. */
public final class Unproven extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Whether more time would not have helped, since play can go on for longer than the search looks. */
    public final boolean endless;

    public Unproven(boolean endless) {
        super(null, null, false, false);
        this.endless = endless;
    }
}
