/** Boards: their holes and seats, who owns what, and where each hole is drawn. */
@NullMarked
package dev.mancala.rules.board;

import org.jspecify.annotations.NullMarked;
