package dev.mancala.cli.terminal;

import dev.mancala.engine.Level;

/** The computer, for the length of one game. */
public record Opponent(Level level, long seed) {}
