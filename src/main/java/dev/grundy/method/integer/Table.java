package dev.grundy.method.integer;

import dev.grundy.method.TableReader;

/** The values of all the states up to some, found in an order in which every option comes earlier. */
sealed interface Table permits DenseTable, SubtractionTable {
    /** The value of a legal state if it is in the table already; otherwise -1. */
    int known(int[] state);

    /** The same for a loop. It need not tell what is filled later. */
    default TableReader reader(int coordinates) {
        return TableReader.of(coordinates, this::known);
    }

    /** About how many cells the table must have to hold a state. */
    double size(int[] state);

    boolean hasRoomFor(int[] state);

    /**
     * Fills the table as far as a state.
     *
     * @throws GaveUp if a rule fails, or the rules do not suit this kind of table
     */
    void fillTo(int[] state);

    /** Whether a failure of {@link #fillTo} leaves hope for another kind of table. */
    boolean isUnsuited(RuntimeException failure);

    /** The histogram of a box of states that the table holds. It may end in zeros. */
    long[] histogram(int[] low, int[] high);

    /** How the values are found, as a phrase. */
    String method();
}
