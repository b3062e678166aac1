/** Stored games with their players: who may do what, and when the computer thinks. */
@NullMarked
package dev.mancala.server.games;

import org.jspecify.annotations.NullMarked;
