/** Positions from computer games in which, at each step, exactly one move works. */
@NullMarked
package dev.mancala.engine.puzzle;

import org.jspecify.annotations.NullMarked;
