/** Who is asking, and how much they may ask. There are no accounts. */
@NullMarked
package dev.mancala.server.visitors;

import org.jspecify.annotations.NullMarked;
