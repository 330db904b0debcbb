package dev.grundy.model.value;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;

/** {@code {1, 2}}: distinct items in ascending {@link Order}. */
public final class SetValue extends Stored {
    public static final SetValue EMPTY = new SetValue(new Value[0]);

    private SetValue(Value[] items) {
        super(items);
    }

    public static SetValue of(Collection<? extends Value> items) {
        Value[] sorted = arrayOf(items);
        Order.sort(sorted);
        int size = 0;
        for (Value item : sorted) {
            if (size == 0 || Order.compare(sorted[size - 1], item) != 0) {
                sorted[size++] = item;
            }
        }
        return new SetValue(size == sorted.length ? sorted : Arrays.copyOf(sorted, size));
    }

    @Override
    public SetValue withItems(Collection<? extends Value> others) {
        return of(others);
    }

    public boolean has(Value item) {
        return indexOf(item) >= 0;
    }

    /** An item's place in ascending order; negative if it is not there. */
    public int indexOf(Value item) {
        return Arrays.binarySearch(items, item, Order::compare);
    }

    public SetValue union(SetValue other) {
        List<Value> both = new ArrayList<>(list());
        both.addAll(other.list());
        return of(both);
    }

    public SetValue without(SetValue other) {
        Value[] kept = new Value[items.length];
        int size = 0;
        for (Value item : items) {
            if (!other.has(item)) {
                kept[size++] = item;
            }
        }
        return new SetValue(Arrays.copyOf(kept, size));
    }
}
