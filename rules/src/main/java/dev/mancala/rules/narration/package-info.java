/** Events put into words. */
@NullMarked
package dev.mancala.rules.narration;

import org.jspecify.annotations.NullMarked;
