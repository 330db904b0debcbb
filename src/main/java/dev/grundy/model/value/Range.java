package dev.grundy.model.value;

import java.util.AbstractList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;

/** {@code first..bound by step}: the integers from {@code first}, in steps, that do not pass {@code bound}. */
public record Range(Whole first, Whole bound, Whole step) implements Items {
    public static Range of(Whole first, Whole bound) {
        return new Range(first, bound, Int.ONE);
    }

    public boolean isEmpty() {
        return Arithmetic.compare(first, bound) * step.signum() > 0;
    }

    @Override
    public Whole count() {
        return isEmpty()
                ? Int.ZERO
                : Arithmetic.add(Arithmetic.floorDivide(Arithmetic.subtract(bound, first), step), Int.ONE);
    }

    public Whole get(Whole index) {
        return Arithmetic.add(first, Arithmetic.multiply(step, index));
    }

    /** The last item of a range that is not empty. */
    public Whole last() {
        return get(Arithmetic.subtract(count(), Int.ONE));
    }

    /** The same items in ascending order. */
    public Range ascending() {
        return step.signum() > 0 || isEmpty() ? this : new Range(last(), first, Arithmetic.subtract(Int.ZERO, step));
    }

    public boolean has(Value item) {
        return item instanceof Whole n
                && Arithmetic.compare(first, n) * step.signum() <= 0
                && Arithmetic.compare(n, bound) * step.signum() <= 0
                && Arithmetic.mod(Arithmetic.subtract(n, first), step).equals(Int.ZERO);
    }

    @Override
    public List<Value> list() {
        int size = Limits.requireItems(count().big());
        return new AbstractList<>() {
            @Override
            public Value get(int index) {
                return Range.this.get(Int.of(Objects.checkIndex(index, size)));
            }

            @Override
            public int size() {
                return size;
            }
        };
    }

    @Override
    public Iterator<Value> iterator() {
        return new Iterator<>() {
            private Whole next = first;

            @Override
            public boolean hasNext() {
                return Arithmetic.compare(next, bound) * step.signum() <= 0;
            }

            @Override
            public Value next() {
                Whole item = next;
                next = Arithmetic.add(item, step);
                return item;
            }
        };
    }
}
