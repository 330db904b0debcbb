package dev.grundy.method.heap;

import java.util.List;

/** Fills a table with the values of heaps 0, 1, 2, ... If the budget stops it, the table so far stays valid. */
interface Kernel {
    /** How many heaps are known. */
    int size();

    int value(int heap);

    void extendTo(int size);

    /** About how many options have been looked at. */
    long work();

    /** The method, where it is more than the mex over all options. */
    default List<String> reasons() {
        return List.of();
    }
}
