package dev.grundy.engine;

import java.util.Arrays;

/** A multiset of values that finds its mex quickly: a count for each value, under two levels of bits. */
public final class Counts {
    /** Empty if nothing is ever removed. */
    private int[] counts;

    private final boolean canRemove;
    /** The words before this one are full. Only a set that never loses a value keeps it above 0. */
    private int fullBelow;

    private long[] present = new long[1];
    /** A bit for each word of {@code present} that is all ones. */
    private long[] full = new long[1];

    public Counts() {
        this(true);
    }

    private Counts(boolean canRemove) {
        this.canRemove = canRemove;
        this.counts = new int[canRemove ? Long.SIZE : 0];
    }

    /** A set that takes less memory, since nothing can be removed from it. */
    public static Counts growOnly() {
        return new Counts(false);
    }

    public boolean canRemove() {
        return canRemove;
    }

    public void add(int value) {
        if (value >> 6 >= present.length) {
            grow(value);
        }
        if (canRemove()) {
            counts[value]++;
        }
        present[value >> 6] |= 1L << value;
        if (present[value >> 6] == -1L) {
            full[value >> 12] |= 1L << (value >> 6);
            while (!canRemove && word(fullBelow) == -1L) {
                fullBelow++;
            }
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

    /** The 64 values from {@code 64 * index} on, as bits. */
    public long word(int index) {
        return index < present.length ? present[index] : 0;
    }

    /** The index of the first word from {@code from} on that lacks a value. */
    public int nextOpenWord(int from) {
        if (!canRemove && from <= fullBelow) {
            return fullBelow;
        }
        if (word(from) != -1L) {
            return from;
        }
        long mask = -1L << from;
        for (int i = from >> 6; i < full.length; i++, mask = -1L) {
            if ((~full[i] & mask) != 0) {
                return (i << 6) + Long.numberOfTrailingZeros(~full[i] & mask);
            }
        }
        return Math.max(from, present.length);
    }

    private void grow(int value) {
        int size = Integer.highestOneBit(value) * 2;
        counts = canRemove() ? Arrays.copyOf(counts, size) : counts;
        present = Arrays.copyOf(present, size >> 6);
        full = Arrays.copyOf(full, Math.max(1, size >> 12));
    }
}
