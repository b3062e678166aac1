/** The exact solver for Kalah, its house rules and American Mancala. Not exported. */
@NullMarked
package dev.mancala.engine.kalah;

import org.jspecify.annotations.NullMarked;
