package dev.grundy.method.heap;

import dev.grundy.engine.Budget;
import java.util.Arrays;

/** A kernel that finds one value after another, and keeps them as ints. */
abstract class IntKernel implements Kernel {
    final Budget budget;
    int[] values = new int[0];
    long work;
    private int size;

    IntKernel(Budget budget) {
        this.budget = budget;
    }

    /** The value of a heap, all smaller ones being known. */
    abstract int solve(int heap);

    /** Is told that the table is about to grow. */
    void prepare(int capacity) {}

    @Override
    public final int size() {
        return size;
    }

    @Override
    public final int value(int heap) {
        return values[heap];
    }

    @Override
    public final long work() {
        return work;
    }

    @Override
    public final void extendTo(int wanted) {
        if (wanted > values.length) {
            int capacity = Math.max(wanted, values.length + values.length / 2);
            prepare(capacity);
            values = Arrays.copyOf(values, capacity);
        }
        for (; size < wanted; size++) {
            budget.tick();
            values[size] = solve(size);
            budget.countStates(1);
        }
    }
}
