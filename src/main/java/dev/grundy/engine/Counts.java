package dev.grundy.engine;

import java.util.Arrays;

/** A multiset of values that finds its mex quickly: a count for each value, under two levels of bits. */
public final class Counts {
    private int[] counts = new int[64];
    private long[] present = new long[1];
    /** A bit for each word of {@code present} that is all ones. */
    private long[] full = new long[1];

    public void add(int value) {
        if (value >= counts.length) {
            grow(value);
        }
        if (counts[value]++ == 0 && (present[value >> 6] |= 1L << value) == -1L) {
            full[value >> 12] |= 1L << (value >> 6);
        }
    }

    public void remove(int value) {
        if (--counts[value] == 0) {
            present[value >> 6] &= ~(1L << value);
            full[value >> 12] &= ~(1L << (value >> 6));
        }
    }

    /** The least value from {@code from} on that is not present. */
    public int nextAbsent(int from) {
        int word = from >> 6;
        if (word >= present.length) {
            return from;
        }
        long absent = ~present[word] & (-1L << from);
        if (absent == 0) {
            word = nextOpenWord(word + 1);
            absent = word < present.length ? ~present[word] : 1;
        }
        return (word << 6) + Long.numberOfTrailingZeros(absent);
    }

    private int nextOpenWord(int from) {
        long mask = -1L << from;
        for (int i = from >> 6; i < full.length; i++, mask = -1L) {
            if ((~full[i] & mask) != 0) {
                return (i << 6) + Long.numberOfTrailingZeros(~full[i] & mask);
            }
        }
        return present.length;
    }

    private void grow(int value) {
        int size = Integer.highestOneBit(value) * 2;
        counts = Arrays.copyOf(counts, size);
        present = Arrays.copyOf(present, size >> 6);
        full = Arrays.copyOf(full, Math.max(1, size >> 12));
    }
}
