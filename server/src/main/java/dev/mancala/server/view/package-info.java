/** The JSON that the server and the command line give out. Every field here is a promise. */
@NullMarked
package dev.mancala.server.view;

import org.jspecify.annotations.NullMarked;
