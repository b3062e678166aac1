/** One file for each variant, written to be read beside its rule page. */
@NullMarked
package dev.mancala.rules.games;

import org.jspecify.annotations.NullMarked;
