/** Analysis, computer levels and hints. */
@NullMarked
package dev.mancala.engine;

import org.jspecify.annotations.NullMarked;
