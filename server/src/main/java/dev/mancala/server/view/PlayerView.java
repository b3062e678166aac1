package dev.mancala.server.view;

import org.jspecify.annotations.Nullable;

/**
 * Someone in a game.
 *
 * @param wins in this series, counting this game once it is over
 * @param lastScore in the game before this one
 */
public record PlayerView(
        int number, String name, @Nullable Integer level, boolean mine, int score, int wins, int lastScore) {}
