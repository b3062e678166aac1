/** Engine work that no game is waiting for: analysis and review. */
@NullMarked
package dev.mancala.server.study;

import org.jspecify.annotations.NullMarked;
