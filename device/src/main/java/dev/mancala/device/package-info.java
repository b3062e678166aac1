/** The app's table of routes, answered in a browser's worker. */
@NullMarked
package dev.mancala.device;

import org.jspecify.annotations.NullMarked;
