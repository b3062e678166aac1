/** Rule pages and other guides, pictured with positions that the library really played. */
@NullMarked
package dev.mancala.rules.guide;

import org.jspecify.annotations.NullMarked;
