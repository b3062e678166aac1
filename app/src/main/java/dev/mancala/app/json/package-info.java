/** JSON, read and written without reflection. */
@NullMarked
package dev.mancala.app.json;

import org.jspecify.annotations.NullMarked;
