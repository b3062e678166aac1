/** Shares the processors and the memory among all engine jobs. */
@NullMarked
package dev.mancala.server.scheduler;

import org.jspecify.annotations.NullMarked;
