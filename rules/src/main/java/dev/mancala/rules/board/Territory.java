package dev.mancala.rules.board;

import java.util.Arrays;

/** Who owns which pits. */
public final class Territory {
    private final int[][] pitsBySeat;
    private final int[] owners;

    /** Takes each seat's pits in the order in which that seat numbers them. */
    public Territory(int[]... pitsBySeat) {
        this.pitsBySeat = Arrays.stream(pitsBySeat).map(int[]::clone).toArray(int[][]::new);
        this.owners =
                new int[Arrays.stream(pitsBySeat).mapToInt(pits -> pits.length).sum()];
        for (int seat = 0; seat < pitsBySeat.length; seat++) {
            for (int pit : pitsBySeat[seat]) {
                owners[pit] = seat;
            }
        }
    }

    public int owner(int pit) {
        return owners[pit];
    }

    /** How many pits the seat owns. */
    public int size(int seat) {
        return pitsBySeat[seat].length;
    }

    /** The seat's own pit at this place in sowing order, counted from 0. */
    public int pit(int seat, int place) {
        return pitsBySeat[seat][place];
    }

    /** What the pit's owner calls it: its place in sowing order, counted from 1. */
    public int number(int pit) {
        int place = 0;
        while (pit(owners[pit], place) != pit) {
            place++;
        }
        return place + 1;
    }
}
