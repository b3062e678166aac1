package dev.mancala.server.live;

/** All that one player can say to another. Each page shows it in its own language. */
public enum Phrase {
    HELLO,
    LUCK,
    NICE,
    OOPS,
    MOMENT,
    PLAYED,
    THANKS,
    BYE
}
