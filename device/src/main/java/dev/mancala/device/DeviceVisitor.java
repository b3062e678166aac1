package dev.mancala.device;

import dev.mancala.app.errors.Refusal;
import dev.mancala.app.games.Invitation;
import dev.mancala.app.games.Visitor;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.Locale;
import java.util.Optional;

/** Whoever holds the device. There is nobody else to keep a secret from. */
record DeviceVisitor(Locale locale) implements Visitor {
    static final String BROWSER = "device";

    private static final long FNV_PRIME = 0x100_0000_01B3L;

    @Override
    public String browser() {
        return BROWSER;
    }

    @Override
    public String gameId(String key) {
        long hash = 0;
        for (int i = 0; i < key.length(); i++) {
            hash = (hash ^ key.charAt(i)) * FNV_PRIME;
        }
        return Base64.getUrlEncoder()
                .encodeToString(
                        ByteBuffer.allocate(Long.BYTES + 1).putLong(hash).array());
    }

    @Override
    public Invitation invite(String gameId) {
        throw new Refusal(Refusal.Kind.NOT_ALLOWED, "needs-server");
    }

    @Override
    public Optional<String> reveal(String gameId, Invitation invitation) {
        return Optional.empty();
    }
}
