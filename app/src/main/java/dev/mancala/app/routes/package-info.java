/** The table of routes, and the use cases behind it. */
@NullMarked
package dev.mancala.app.routes;

import org.jspecify.annotations.NullMarked;
