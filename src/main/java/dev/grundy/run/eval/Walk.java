package dev.grundy.run.eval;

import dev.grundy.model.value.Int;
import dev.grundy.model.value.Items;
import dev.grundy.model.value.Range;
import dev.grundy.model.value.Value;
import dev.grundy.model.value.Whole;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** The items of one {@code for} that are still to come, for a {@link CompiledLoop} and the evaluator to take in turns. */
final class Walk implements Iterator<Value> {
    private static final int MOST_BITS = 61;

    /** Null for a range of longs, whose items are counted out. */
    private final @Nullable Iterator<Value> items;

    private final long first;
    private final long step;
    /** The largest long if it is not known. */
    private final long count;

    private final Value collection;
    private boolean isOver;
    private long done;
    private @Nullable Value next;

    /** How many cases all the loops had run when the walk began. */
    final long began;

    Walk(Value collection, Iterator<Value> items, long began) {
        this.began = began;
        this.collection = collection;
        this.count = collection instanceof Items all && all.count() instanceof Int n ? n.value() : Long.MAX_VALUE;
        Range range = collection instanceof Range r && isSmall(r.first()) && isSmall(r.bound()) && isSmall(r.step())
                ? r
                : null;
        this.items = range == null ? items : null;
        this.first = range == null ? 0 : ((Int) range.first()).value();
        this.step = range == null ? 0 : ((Int) range.step()).value();
    }

    private static boolean isSmall(Whole number) {
        return number instanceof Int n && n.value() >> MOST_BITS == n.value() >> (Long.SIZE - 1);
    }

    boolean isRange() {
        return items == null;
    }

    /** Of a range: the item at an index. */
    long number(long index) {
        return first + index * step;
    }

    long count() {
        return count;
    }

    long done() {
        return done;
    }

    @Override
    public boolean hasNext() {
        return items == null ? done < count : !isOver && (next != null || items.hasNext());
    }

    /** The items that are left, if they are a range. There must be one. */
    @Nullable
    Range rest() {
        return collection instanceof Range range ? new Range((Whole) peek(), range.bound(), range.step()) : null;
    }

    void skipRest() {
        isOver = true;
        done = count;
    }

    Value peek() {
        if (next == null) {
            next = items == null ? Int.of(number(done)) : items.next();
        }
        return next;
    }

    /** Passes over an item, which only a range need not have shown. */
    void skip() {
        next = null;
        done++;
    }

    @Override
    public Value next() {
        Value item = peek();
        skip();
        return item;
    }
}
