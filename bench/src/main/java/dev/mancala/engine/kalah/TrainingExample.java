package dev.mancala.engine.kalah;

import java.util.List;

/**
 * A choice between moves, met in a real proof.
 *
 * @param facts of each move, as {@link LearnedMoveOrder#facts} gives them
 * @param regrets of each move: the logarithm of how many times more nodes it costs to try it first than the best
 */
record TrainingExample(List<int[]> facts, List<Float> regrets) {}
