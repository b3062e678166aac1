package dev.mancala.engine.kalah;

import java.util.List;

/**
 * A choice between moves, met in a real proof.
 *
 * @param facts of each move, as {@link Instinct#facts} gives them
 * @param regrets of each move: the logarithm of how many times more nodes it costs to try it first than the best
 */
record Lesson(List<int[]> facts, List<Float> regrets) {}
