package dev.mancala.rules;

/**
 * What is special about a pit.
 *
 * @param id {@code claimed}, {@code closed}, {@code blocked}, {@code house}, or a variant's own
 * @param seat whose claim or house it is, or {@link Event#NOBODY}
 */
public record Role(String id, int seat) {}
