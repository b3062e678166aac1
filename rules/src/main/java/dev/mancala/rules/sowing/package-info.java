/** The parts that variants are built from: laps, captures, feeding and endings. */
@NullMarked
package dev.mancala.rules.sowing;

import org.jspecify.annotations.NullMarked;
