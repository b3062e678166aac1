package dev.mancala.server.visitors;

import dev.mancala.server.storage.Database;
import java.time.Duration;
import java.util.Optional;

/** Links that carry a browser's secret to another device, once. The database alone cannot tell what that secret is. */
public final class DeviceLinks {
    public static final Duration LIFETIME = Duration.ofHours(1);

    private static final String PAD = "device";

    private final Database database;

    public DeviceLinks(Database database) {
        this.database = database;
    }

    /** Replaces the browser's earlier link. */
    public Secret issue(Visitor visitor) {
        Secret link = Secret.random();
        long now = System.currentTimeMillis();
        database.write(handle -> {
            handle.execute("delete from device_links where browser = ? or expires_at < ?", visitor.browser(), now);
            return handle.execute(
                    "insert into device_links (id, browser, masked, expires_at) values (?, ?, ?, ?)",
                    link.hash(),
                    visitor.browser(),
                    visitor.secret().masked(link.derive(PAD)).reveal(),
                    now + LIFETIME.toMillis());
        });
        return link;
    }

    /** The secret that the link carries, unless it is unknown, used or too old. */
    public Optional<Secret> redeem(Secret link) {
        return database.write(handle -> handle.select(
                                "delete from device_links where id = ? and expires_at >= ? returning masked",
                                link.hash(),
                                System.currentTimeMillis())
                        .mapTo(String.class)
                        .findOne())
                .flatMap(Secret::read)
                .map(masked -> masked.masked(link.derive(PAD)));
    }
}
