/** The mancala command: one class for each subcommand. */
@NullMarked
package dev.mancala.cli;

import org.jspecify.annotations.NullMarked;
