/** Text as people really save it. Shared with the command line, and not exported. */
@NullMarked
package dev.mancala.rules.text;

import org.jspecify.annotations.NullMarked;
