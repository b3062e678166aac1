/** What the engine is handed by whatever it runs on: threads, a store for tablebases, and its own data files. Not exported. */
@NullMarked
package dev.mancala.engine.platform;

import org.jspecify.annotations.NullMarked;
