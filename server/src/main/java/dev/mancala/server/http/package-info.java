/** The routes, and what every request and reply has in common. */
@NullMarked
package dev.mancala.server.http;

import org.jspecify.annotations.NullMarked;
