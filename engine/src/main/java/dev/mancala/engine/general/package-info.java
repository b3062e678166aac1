/** The search that plays any game, through the rules' own {@code SearchBoard}. Not exported. */
@NullMarked
package dev.mancala.engine.general;

import org.jspecify.annotations.NullMarked;
