package dev.mancala.server.storage;

import java.nio.file.Path;
import java.util.Optional;

/** Another server has the SQLite file. */
public final class AlreadyServedException extends IllegalStateException {
    private static final long serialVersionUID = 1;

    private final String address;

    AlreadyServedException(Path file, String address) {
        super("The games in " + file + " are already being served" + (address.isEmpty() ? "" : " at " + address)
                + ". Use that server, stop it, or choose another folder with --data.");
        this.address = address;
    }

    /** Empty while that server is still starting. */
    public Optional<String> address() {
        return Optional.of(address).filter(known -> !known.isEmpty());
    }
}
