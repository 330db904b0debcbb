package dev.grundy.method;

/** The P-positions among the states of integers up to some corner. A state that {@code where} refuses is not one. */
public interface OutcomeTable {
    boolean isP(int[] state);

    /**
     * The least last coordinate, from a state's own on, with which it is P. If the table has none up to its corner, it
     * is a number beyond that, or -1.
     */
    int nextP(int[] state);
}
