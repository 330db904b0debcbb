package dev.grundy.method.sieve;

import com.carrotsearch.hppc.IntObjectHashMap;

/**
 * A bit for each line of a box in one direction, which leaves the row. The lines through a row have consecutive bits,
 * in an array that is shared by the rows that they cross, and is known by the first of those.
 */
final class Lines {
    private final Box box;
    private final int[] step;
    private final int rowsInStep;
    private final int mostSteps;
    private final IntObjectHashMap<long[]> arrays = new IntObjectHashMap<>();
    private int firstRow = -1;

    /** The array of the current row's lines. */
    long[] bits = new long[0];

    /** The place there of the line through the row's first state. */
    long start;

    Lines(Box box, int[] step) {
        this.box = box;
        this.step = step;
        this.rowsInStep = box.rowOf(step);
        this.mostSteps = stepsBack(box.corner);
    }

    /** Makes current the row that has this number and these first coordinates. */
    void enter(int row, int[] state) {
        int steps = stepsBack(state);
        start = (long) (mostSteps - steps) * step[box.last];
        if (firstRow != row - steps * rowsInStep) {
            firstRow = row - steps * rowsInStep;
            long[] known = arrays.get(firstRow);
            bits = known != null ? known : new long[(int) (start >> 6) + box.width + 3];
            if (known == null) {
                arrays.put(firstRow, bits);
            }
        }
    }

    private int stepsBack(int[] state) {
        int steps = Integer.MAX_VALUE;
        for (int i = 0; i < box.last; i++) {
            if (step[i] > 0) {
                steps = Math.min(steps, step[i] == 1 ? state[i] : state[i] / step[i]);
            }
        }
        return steps;
    }
}
