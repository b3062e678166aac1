/** Work for the engine, which whoever hosts the app schedules. */
@NullMarked
package dev.mancala.app.jobs;

import org.jspecify.annotations.NullMarked;
