package dev.grundy.method.sieve;

import java.util.Arrays;

/**
 * A bit for each line of a box in one direction, which leaves the row. The lines through a row have consecutive bits,
 * in an array that is shared by the rows that they cross, and is known by the first of those.
 */
final class Lines {
    private final Box box;
    private final int[] step;
    private final int rowsInStep;
    private final int mostSteps;

    /** The arrays that are in use, and the first row of each. Rows that are a step apart have the same place here. */
    private final long[][] arrays;

    private final int[] firstRows;

    /** The array of the current row's lines. */
    long[] bits = new long[0];

    /** The place there of the line through the row's first state. */
    long start;

    Lines(Box box, int[] step) {
        this.box = box;
        this.step = step;
        this.rowsInStep = box.rowOf(step);
        this.mostSteps = stepsBack(box.corner);
        this.arrays = new long[rowsInStep][];
        this.firstRows = new int[rowsInStep];
        Arrays.fill(firstRows, -1);
    }

    /** Makes current the row that has this number and these first coordinates. */
    void enter(int row, int[] state) {
        int steps = stepsBack(state);
        start = (long) (mostSteps - steps) * step[box.last];
        int firstRow = row - steps * rowsInStep;
        int place = row % rowsInStep;
        if (firstRows[place] != firstRow) {
            firstRows[place] = firstRow;
            arrays[place] = new long[(int) (start >> 6) + box.width + 3];
        }
        bits = arrays[place];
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
