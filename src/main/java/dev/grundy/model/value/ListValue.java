package dev.grundy.model.value;

import java.util.Collection;

/** {@code [1, 2]}. */
public final class ListValue extends Stored {
    private ListValue(Value[] items) {
        super(items);
    }

    public static ListValue of(Collection<? extends Value> items) {
        return new ListValue(arrayOf(items));
    }

    @Override
    public ListValue withItems(Collection<? extends Value> others) {
        return of(others);
    }
}
