/** Endgame tables on disk, whatever the game. Not exported. */
@NullMarked
package dev.mancala.engine.tables;

import org.jspecify.annotations.NullMarked;
