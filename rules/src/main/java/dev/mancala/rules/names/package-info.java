/** Names that the rules share with the other modules of Mancala. Not exported to anyone else. */
@NullMarked
package dev.mancala.rules.names;

import org.jspecify.annotations.NullMarked;
