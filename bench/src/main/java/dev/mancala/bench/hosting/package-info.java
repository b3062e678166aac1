/** Load and failure, shown on real server processes. Everything stays on loopback, and is bounded in count and time. */
@NullMarked
package dev.mancala.bench.hosting;

import org.jspecify.annotations.NullMarked;
