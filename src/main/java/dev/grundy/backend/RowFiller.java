package dev.grundy.backend;

import dev.grundy.engine.Budget;
import dev.grundy.model.rules.GaveUp;

/** Rules, ready to run, that fill a run of a table's cells, whose options are all in earlier cells. */
public abstract class RowFiller extends RulesCode implements Cloneable {
    /** In the geometry of a box of two coordinates: where its transposed copy starts, and that copy's stride. */
    public static final int TRANSPOSE_START = 2;

    public static final int TRANSPOSE_STRIDE = 3;

    /** A move leads to a cell that the table fills later, or has not got. Another order may do. */
    public static final class OutOfOrder extends GaveUp {
        private static final long serialVersionUID = 1;

        OutOfOrder() {
            super("a move leads to a later cell");
        }
    }

    /** Takes the rays of one state after another. */
    public abstract static class RaySink {
        /**
         * Adds the rules' ray with this number to the options of a cell.
         *
         * @param last the cell of the ray's last state
         * @param before how many states of its line come before the ray's first
         */
        public abstract void ray(int number, int last, int before, int count, int cell);

        /** The mex of the cell's rays, and of the values in {@code seen} that are stamped with it. */
        public abstract int mex(int cell);

        /** Whether a ray holds a 0. A table asks either this or for the mex, and never both. */
        public abstract boolean holdsZero(int number, int last, int before, int count);
    }

    /**
     * Fills the places of a row from one up to another, and says where it stopped, which may be early.
     * If that is because a value reached the limit, it gives the place's complement.
     *
     * @param cells a byte, char or int array of values, all below the limit
     * @param seen scratch, one longer than the limit: for each value, the last cell plus 1 that had it as an option
     * @param geometry the strides of a box with the start and stride of its transposed copy, or the first cell of each level
     * @param row the other coordinates of a box's row, or the level
     * @param base the row's first cell
     */
    public abstract int fill(
            Object cells, int[] seen, int[] geometry, int[] row, int base, int from, int to, RaySink rays);

    /** The same rules, to run on another core at the same time. */
    public RowFiller twin(Budget own) {
        try {
            RowFiller twin = (RowFiller) clone();
            twin.budget = own;
            return twin;
        } catch (CloneNotSupportedException impossible) {
            throw new AssertionError(impossible);
        }
    }

    protected static GaveUp outOfOrder() {
        return new OutOfOrder();
    }

    public static int valueAt(Object cells, int cell) {
        return cells instanceof byte[] small
                ? small[cell] & 0xFF
                : cells instanceof char[] medium ? medium[cell] : ((int[]) cells)[cell];
    }

    public static void store(Object cells, int cell, int value) {
        if (cells instanceof byte[] small) {
            small[cell] = (byte) value;
        } else if (cells instanceof char[] medium) {
            medium[cell] = (char) value;
        } else {
            ((int[]) cells)[cell] = value;
        }
    }

    /** The least value that does not bear a stamp. */
    protected static int mex(int[] seen, int stamp) {
        int value = 0;
        while (seen[value] == stamp) {
            value++;
        }
        return value;
    }
}
