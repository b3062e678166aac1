package dev.mancala.server.live;

import java.util.Locale;

/** All that one player can say to another. Each page shows it in its own language. */
public enum Phrase {
    HELLO,
    LUCK,
    NICE,
    OOPS,
    MOMENT,
    PLAYED,
    THANKS,
    BYE;

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
