package dev.mancala.engine.packed;

import java.util.List;

/**
 * Rows of pits, each packed in a {@code long} with the last pit in sowing order lowest, and their ranks.
 *
 * <p>One multiplication gives a row's running totals. The last is its sum, and the others give its rank among the rows
 * with that sum. Moving seeds on along the row raises running totals, and so always raises the rank.
 */
public final class PackedRows {
    /** Every position that fits has a number of at most this many bits. */
    public static final int NUMBER_BITS = 52;

    // The rank is summed from this many tables, each indexed by the running totals of a few neighbouring pits.
    private static final int GROUPS = 3;
    private static final int WIDEST_GROUP = 20;
    private static final int WIDEST_PIT = 7;

    public final int pits;
    public final int width;
    public final int pitMask;

    /** The most seeds in play that can be packed and numbered. */
    public final int mostSeeds;

    private final long ones;
    private final long rowMask;
    private final long topBits;
    private final int lastShift;
    private final int groupWidth;
    private final int groupMask;
    private final int[] ranks;
    private final int[] counts;
    private final long[] firstNumbers;

    public PackedRows(int pits) {
        this.pits = pits;
        int pitsAGroup = (pits + GROUPS - 1) / GROUPS;
        width = Math.min(WIDEST_PIT, WIDEST_GROUP / pitsAGroup);
        pitMask = (1 << width) - 1;
        rowMask = (1L << (pits * width)) - 1;
        ones = rowMask / pitMask;
        topBits = ones << (width - 1);
        lastShift = (pits - 1) * width;
        groupWidth = pitsAGroup * width;
        groupMask = (1 << groupWidth) - 1;

        int most = 0;
        while (most < pitMask
                && spreads(most + 1, pits) <= Integer.MAX_VALUE
                && positions(most + 1) <= 1L << NUMBER_BITS) {
            most++;
        }
        mostSeeds = most;

        counts = new int[most + 1];
        firstNumbers = new long[(most + 1) << WIDEST_PIT];
        long number = 0;
        for (int seeds = 0; seeds <= most; seeds++) {
            counts[seeds] = (int) spreads(seeds, pits);
            for (int waiting = 0; waiting <= seeds; waiting++) {
                firstNumbers[waiting << WIDEST_PIT | (seeds - waiting)] = number;
                number += (long) counts[waiting] * counts[seeds - waiting];
            }
        }

        ranks = new int[GROUPS << groupWidth];
        for (int group = 0; group < GROUPS; group++) {
            fillRanks(group * pitsAGroup, group << groupWidth, 0, 0, 0);
        }
    }

    private void fillRanks(int pit, int index, int shift, int leastTotal, int rank) {
        if (shift == groupWidth || pit >= pits) {
            ranks[index] = rank;
            return;
        }
        for (int total = leastTotal; total <= mostSeeds; total++) {
            int below = total == 0 || pit == pits - 1 ? 0 : (int) spreads(total - 1, pit + 2);
            fillRanks(pit + 1, index | total << shift, shift + width, total, rank + below);
        }
    }

    /** In how many ways these seeds can lie in so many pits. */
    private static long spreads(int seeds, int pits) {
        long ways = 1;
        for (int pit = 1; pit < pits; pit++) {
            ways = ways * (seeds + pit) / pit;
        }
        return ways;
    }

    /** How many positions have at most this many seeds in play. */
    public long positions(int seeds) {
        return spreads(seeds, 2 * pits + 1);
    }

    /** How many rows have this sum. */
    public int count(int sum) {
        return counts[sum];
    }

    public long pack(List<Integer> seeds) {
        long row = 0;
        for (int pit = 0; pit < pits; pit++) {
            row += seeds.get(pit) * one(pit);
        }
        return row;
    }

    public long one(int pit) {
        return 1L << shift(pit);
    }

    /** Where a pit's lowest bit is. Pits are counted in sowing order. */
    public int shift(int pit) {
        return lastShift - pit * width;
    }

    public int seeds(long row, int pit) {
        return (int) (row >>> shift(pit)) & pitMask;
    }

    /** The lowest bit of each pit that holds seeds. */
    public long occupied(long row) {
        long lowBits = rowMask ^ topBits;
        return (((row & lowBits) + lowBits | row) & topBits) >>> (width - 1);
    }

    public int sum(long row) {
        return (int) ((row * ones) >>> lastShift) & pitMask;
    }

    public int rank(long row) {
        long totals = row * ones & rowMask;
        return ranks[(int) totals & groupMask]
                + ranks[1 << groupWidth | ((int) (totals >>> groupWidth) & groupMask)]
                + ranks[2 << groupWidth | (int) (totals >>> (2 * groupWidth))];
    }

    public long firstNumber(int waitingSum, int movingSum) {
        return firstNumbers[waitingSum << WIDEST_PIT | movingSum];
    }

    /** A number that no other position has. Positions with fewer seeds come first. */
    public long number(long moving, long waiting) {
        int sum = sum(moving);
        return firstNumber(sum(waiting), sum) + (long) rank(waiting) * counts[sum] + rank(moving);
    }

    /** Every row with this sum, in order of rank. */
    public long[] all(int sum) {
        long[] rows = new long[counts[sum]];
        spread(rows, 0, 0, sum);
        return rows;
    }

    private void spread(long[] rows, long row, int pit, int left) {
        if (pit == pits - 1) {
            long whole = row + left * one(pit);
            rows[rank(whole)] = whole;
            return;
        }
        for (int seeds = 0; seeds <= left; seeds++) {
            spread(rows, row + seeds * one(pit), pit + 1, left - seeds);
        }
    }
}
