/** The tournament search and learned evaluation for the games that have tournaments. Not exported. */
@NullMarked
package dev.mancala.engine.tournament;

import org.jspecify.annotations.NullMarked;
