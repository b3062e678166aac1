/** What each reply holds. The schemas of openapi.json say what the fields mean. */
@NullMarked
package dev.mancala.app.view;

import org.jspecify.annotations.NullMarked;
