package dev.grundy.method.integer;

import dev.grundy.backend.RowFiller;
import dev.grundy.engine.Machine;
import java.util.Arrays;

/** The values of a table, in the narrowest array that holds them. */
final class Cells {
    private final Machine machine;
    private Object array = new byte[0];
    private int bytes = 1;
    private int length;

    /** One entry for each value up to a power of two, the limit, which no stored value reaches. */
    int[] seen;

    /** Starts with a limit of at most 256. */
    Cells(int limit, Machine machine) {
        this.machine = machine;
        seen = new int[limit + 1];
    }

    Object array() {
        return array;
    }

    int length() {
        return length;
    }

    /** How far the limit may rise before other code is needed: 64, or else what a cell holds. */
    int ceiling() {
        return seen.length - 1 <= Long.SIZE ? Long.SIZE : valuesPerCell();
    }

    private int valuesPerCell() {
        return bytes == 4 ? Integer.MAX_VALUE : 1 << (Byte.SIZE * bytes);
    }

    void set(int cell, int value) {
        RowFiller.store(array, cell, value);
    }

    int get(int cell) {
        return RowFiller.valueAt(array, cell);
    }

    /** Whether there is room for so many cells, beside a copy of them. */
    boolean canHold(double cells) {
        return cells < Integer.MAX_VALUE / 1.25 && cells * bytes < machine.memory() / 4.0;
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
                set(cell, RowFiller.valueAt(narrow, cell));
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
