package dev.grundy.method.integer;

import dev.grundy.engine.Budget;
import dev.grundy.engine.Machine;
import dev.grundy.method.TableReader;
import dev.grundy.method.heap.AmountLister;
import dev.grundy.method.heap.HeapSequence;
import dev.grundy.model.value.Convention;

/** A table for rules that take amounts from a fixed set. The rules list the set, and are not run for each heap. */
final class SubtractionTable implements Table {

    private final HeapSequence values;
    private final Machine machine;

    SubtractionTable(AmountLister amounts, Budget budget) {
        this.machine = budget.machine();
        this.values = HeapSequence.of(amounts, Convention.NORMAL, budget);
    }

    @Override
    public int known(int[] state) {
        return state[0] < values.size() ? values.value(state[0]) : -1;
    }

    @Override
    public TableReader reader(int coordinates) {
        return (heap, b, c, d) -> values.known(heap);
    }

    @Override
    public double size(int[] state) {
        return state[0] + 1.0;
    }

    @Override
    public boolean hasRoomFor(int[] state) {
        return state[0] < HeapSequence.MOST_HEAPS && size(state) * Integer.BYTES < machine.memory() / 4.0;
    }

    @Override
    public void fillTo(int[] state) {
        values.value(state[0]);
    }

    /** The set is listed further than the table is filled, and may turn out not to be fixed. */
    @Override
    public boolean isUnsuited(RuntimeException failure) {
        return true;
    }

    @Override
    public long[] histogram(int[] low, int[] high) {
        return values.histogram(low[0], high[0], 1);
    }

    @Override
    public String method() {
        return "as a subtraction game, in a table";
    }
}
