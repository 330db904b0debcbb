package dev.grundy.method;

import java.util.function.ToIntFunction;

/** Reads a shortcut's table, for loops that ask about states by the million. */
@FunctionalInterface
public interface TableReader {
    /**
     * The value of a legal state of natural coordinates, or a negative number if it cannot tell. A table of outcomes
     * may give any positive number for N. The coordinates that the game has not got are 0.
     */
    int known(int a, int b, int c, int d);

    /** A reader that hands the coordinates on in an array. */
    static TableReader of(int coordinates, ToIntFunction<int[]> table) {
        int[] state = new int[coordinates];
        return (a, b, c, d) -> {
            for (int i = 0; i < state.length; i++) {
                state[i] = i == 0 ? a : i == 1 ? b : i == 2 ? c : d;
            }
            return table.applyAsInt(state);
        };
    }
}
