/** Boards drawn as text and as SVG, from a variant's description of its board. */
@NullMarked
package dev.mancala.cli.drawing;

import org.jspecify.annotations.NullMarked;
