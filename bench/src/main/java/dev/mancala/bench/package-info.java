/** Benchmarks of the rules and the engine. */
@NullMarked
package dev.mancala.bench;

import org.jspecify.annotations.NullMarked;
