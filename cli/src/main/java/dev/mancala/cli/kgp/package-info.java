/** A client of the Kalah Game Protocol. */
@NullMarked
package dev.mancala.cli.kgp;

import org.jspecify.annotations.NullMarked;
