/** The two databases, behind one class. Nothing here knows what a game is. */
@NullMarked
package dev.mancala.server.storage;

import org.jspecify.annotations.NullMarked;
