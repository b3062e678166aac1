/** Games in the database. */
@NullMarked
package dev.mancala.server.games;

import org.jspecify.annotations.NullMarked;
