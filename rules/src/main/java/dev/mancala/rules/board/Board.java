package dev.mancala.rules.board;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The fixed shape of a game: holes, seats, and which pit faces which. Holes and seats are known by their indexes. */
public final class Board {
    private final List<Seat> seats;
    private final List<Hole> holes;
    private final int pits;
    private final int[] facing;
    private final Territory territory;

    private Board(List<Seat> seats, List<Hole> holes, int[] facing, Territory territory) {
        this.seats = List.copyOf(seats);
        this.holes = List.copyOf(holes);
        this.pits = facing.length;
        this.facing = facing;
        this.territory = territory;
    }

    /** South's row {@code A..} and North's row {@code a..}, with each store on its owner's right. */
    public static Board twoRows(int length) {
        List<Hole> holes = new ArrayList<>();
        for (int i = 0; i < length; i++) {
            holes.add(new Hole(i, Character.toString('A' + i), false, Seat.SOUTH, 1.5 + i, 1.5, 1, 1));
        }
        for (int i = 0; i < length; i++) {
            holes.add(
                    new Hole(length + i, Character.toString('a' + i), false, Seat.NORTH, length + 0.5 - i, 0.5, 1, 1));
        }
        int pits = 2 * length;
        holes.add(new Hole(pits, "S", true, Seat.SOUTH, length + 1.5, 1, 1, 2));
        holes.add(new Hole(pits + 1, "N", true, Seat.NORTH, 0.5, 1, 1, 2));
        return new Board(
                List.of(new Seat("south", "S"), new Seat("north", "N")),
                holes,
                IntStream.range(0, pits).map(pit -> pits - 1 - pit).toArray(),
                new Territory(
                        IntStream.range(0, length).toArray(),
                        IntStream.range(length, pits).toArray()));
    }

    public List<Seat> seats() {
        return seats;
    }

    /** The pits, then one store for each seat. */
    public List<Hole> holes() {
        return holes;
    }

    /** How many pits there are, stores aside. */
    public int pits() {
        return pits;
    }

    public int store(int seat) {
        return pits + seat;
    }

    public boolean isStore(int hole) {
        return hole >= pits;
    }

    public int facing(int pit) {
        return facing[pit];
    }

    /** Who owns which pits at the start. */
    public Territory territory() {
        return territory;
    }
}
