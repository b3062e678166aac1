/** What the tournament searches share: packed rows, and threads. Not exported. */
@NullMarked
package dev.mancala.engine.packed;

import org.jspecify.annotations.NullMarked;
