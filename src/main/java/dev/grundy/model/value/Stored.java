package dev.grundy.model.value;

import dev.grundy.engine.Budget;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A collection that holds its items in an array. */
public abstract sealed class Stored implements Items permits Tuple, ListValue, SetValue {
    final Value[] items;
    private int hash;

    Stored(Value[] items) {
        this.items = items;
    }

    static Value[] arrayOf(Collection<? extends Value> items) {
        Limits.requireItems(items.size());
        return items.toArray(new Value[0]);
    }

    public final int size() {
        return items.length;
    }

    public final Value get(int index) {
        return items[index];
    }

    /** A collection of the same kind with other items. */
    public abstract Stored withItems(Collection<? extends Value> others);

    @Override
    public final Whole count() {
        return Int.of(items.length);
    }

    @Override
    public final List<Value> list() {
        return Collections.unmodifiableList(Arrays.asList(items));
    }

    @Override
    public final Iterator<Value> iterator() {
        return Arrays.asList(items).iterator();
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        spendOnVisit();
        return other instanceof Stored that && getClass() == that.getClass() && Arrays.equals(items, that.items);
    }

    /** Items are shared, so a walk through a value can take far longer than making it did. Small states are spared. */
    final void spendOnVisit() {
        if (items.length > 64 || (items.length > 1 && items[items.length - 1] instanceof Stored)) {
            Budget.current().tick(items.length);
        }
    }

    /** Mixes well: with the usual factor of 31, the states of a board collide by the dozen. */
    @Override
    public final int hashCode() {
        if (hash == 0) {
            int mixed = items.length;
            for (Value item : items) {
                mixed = (Integer.rotateLeft(mixed, 13) + item.hashCode()) * 0x9E3779B1;
            }
            hash = mixed;
        }
        return hash;
    }

    @Override
    public final String toString() {
        return Spelling.brief(this);
    }
}
