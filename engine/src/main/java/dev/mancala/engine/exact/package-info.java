/** What every exact solver offers. Not exported. */
@NullMarked
package dev.mancala.engine.exact;

import org.jspecify.annotations.NullMarked;
