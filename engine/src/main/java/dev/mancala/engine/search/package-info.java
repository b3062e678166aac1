/** What every search is asked, and what it answers. Not exported. */
@NullMarked
package dev.mancala.engine.search;

import org.jspecify.annotations.NullMarked;
