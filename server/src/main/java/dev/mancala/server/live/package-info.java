/** The people at a game just now: their sockets, who is connected, and what they say. None of it is stored. */
@NullMarked
package dev.mancala.server.live;

import org.jspecify.annotations.NullMarked;
