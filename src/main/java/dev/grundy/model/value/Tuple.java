package dev.grundy.model.value;

import java.util.Collection;

/** {@code (1, 2)}. */
public final class Tuple extends Stored {
    private Tuple(Value[] items) {
        super(items);
    }

    /** Takes the array over; the caller must not change it. */
    public static Tuple of(Value... items) {
        return new Tuple(items);
    }

    public static Tuple of(Collection<? extends Value> items) {
        return new Tuple(arrayOf(items));
    }

    @Override
    public Tuple withItems(Collection<? extends Value> others) {
        return of(others);
    }
}
