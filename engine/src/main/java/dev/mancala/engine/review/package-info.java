/** The work behind a review: valuing each move of a game, and saying what a line does. Not exported. */
@NullMarked
package dev.mancala.engine.review;

import org.jspecify.annotations.NullMarked;
