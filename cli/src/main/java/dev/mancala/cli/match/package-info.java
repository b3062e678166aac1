/** Matches between computer players, and what their results show. */
@NullMarked
package dev.mancala.cli.match;

import org.jspecify.annotations.NullMarked;
