/** Stored games: their players, clocks, offers and every change to them. */
@NullMarked
package dev.mancala.app.games;

import org.jspecify.annotations.NullMarked;
