/** The one place that decides which search answers a question. Not exported. */
@NullMarked
package dev.mancala.engine.selection;

import org.jspecify.annotations.NullMarked;
