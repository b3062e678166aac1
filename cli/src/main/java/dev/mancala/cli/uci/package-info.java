/** Our engine's side of the UCI dialect of mancala programs. */
@NullMarked
package dev.mancala.cli.uci;

import org.jspecify.annotations.NullMarked;
