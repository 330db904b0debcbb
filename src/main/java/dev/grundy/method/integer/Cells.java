package dev.grundy.method.integer;

import java.util.Arrays;

/** The values of a table, in the narrowest array that holds them. */
final class Cells {
    private Object array = new byte[0];
    private int bytes = 1;
    private int length;

    /** One entry for each value up to a power of two, the limit, which no stored value reaches. */
    int[] seen;

    /** Starts with a limit of at most 256. */
    Cells(int limit) {
        seen = new int[limit + 1];
    }

    Object array() {
        return array;
    }

    /** How far the limit may rise before other code is needed: 64, or else what a cell holds. */
    int ceiling() {
        return seen.length - 1 <= Long.SIZE ? Long.SIZE : valuesPerCell();
    }

    private int valuesPerCell() {
        return bytes == 4 ? Integer.MAX_VALUE : 1 << (Byte.SIZE * bytes);
    }

    void set(int cell, int value) {
        if (array instanceof byte[] small) {
            small[cell] = (byte) value;
        } else if (array instanceof char[] medium) {
            medium[cell] = (char) value;
        } else {
            ((int[]) array)[cell] = value;
        }
    }

    int get(int cell) {
        return get(array, cell);
    }

    private static int get(Object array, int cell) {
        return array instanceof byte[] small
                ? small[cell] & 0xFF
                : array instanceof char[] medium ? medium[cell] : ((int[]) array)[cell];
    }

    /** Whether there is room for so many cells, beside a copy of them. */
    boolean canHold(double cells) {
        return cells < Integer.MAX_VALUE / 1.25
                && cells * bytes < Runtime.getRuntime().maxMemory() / 4.0;
    }

    /** Starts a new array, and gives the old one, from which the caller copies what it keeps. */
    Object replace(int newLength) {
        Object old = array;
        array = bytes == 1 ? new byte[newLength] : bytes == 2 ? new char[newLength] : new int[newLength];
        length = newLength;
        Arrays.fill(seen, 0);
        return old;
    }

    void raiseLimit() {
        int limit = 2 * (seen.length - 1);
        if (limit > valuesPerCell()) {
            Object narrow = array;
            array = bytes == 1 ? new char[length] : new int[length];
            bytes *= 2;
            for (int cell = 0; cell < length; cell++) {
                set(cell, get(narrow, cell));
            }
        }
        seen = new int[limit + 1];
    }

    /** Adds the values of a run of cells to a histogram. */
    void count(int from, int to, long[] histogram) {
        for (int cell = from; cell < to; cell++) {
            histogram[get(cell)]++;
        }
    }
}
