/** A game played at a prompt. */
@NullMarked
package dev.mancala.cli.terminal;

import org.jspecify.annotations.NullMarked;
