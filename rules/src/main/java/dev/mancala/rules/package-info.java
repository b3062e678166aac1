/** Rules, positions, moves and games, and the table on which every variant is played. */
@NullMarked
package dev.mancala.rules;

import org.jspecify.annotations.NullMarked;
