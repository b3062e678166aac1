/** Starting and stopping the web app. */
@NullMarked
package dev.mancala.server;

import org.jspecify.annotations.NullMarked;
