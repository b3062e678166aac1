/** Why a request is not granted, and the status that says so. */
@NullMarked
package dev.mancala.app.errors;

import org.jspecify.annotations.NullMarked;
