package dev.grundy.model.board;

import java.util.BitSet;
import java.util.Collections;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Tests of single cells, all of which must hold: for each tested cell, the values that it may have. */
public record Cube(SortedMap<Integer, BitSet> allowed) {
    public static final Cube EVERYWHERE = new Cube(Collections.emptySortedMap());

    public static Cube of(int cell, int value) {
        BitSet values = new BitSet();
        values.set(value);
        return new Cube(new TreeMap<>(Map.of(cell, values)));
    }

    public boolean allows(int cell, int value) {
        BitSet values = allowed.get(cell);
        return values == null || values.get(value);
    }

    /** Whether a cell can have no other value. */
    public boolean fixes(int cell, int value) {
        BitSet values = allowed.get(cell);
        return values != null && values.get(value) && values.cardinality() == 1;
    }

    public boolean holds(int[] state) {
        return allowed.entrySet().stream().allMatch(test -> test.getValue().get(state[test.getKey()]));
    }

    public boolean meets(Cube other) {
        for (Map.Entry<Integer, BitSet> test : allowed.entrySet()) {
            BitSet values = other.allowed.get(test.getKey());
            if (values != null && !values.intersects(test.getValue())) {
                return false;
            }
        }
        return true;
    }

    /** A cube that holds both. */
    public Cube hull(Cube other) {
        SortedMap<Integer, BitSet> either = new TreeMap<>();
        allowed.forEach((cell, values) -> {
            BitSet more = other.allowed.get(cell);
            if (more != null) {
                BitSet all = (BitSet) values.clone();
                all.or(more);
                either.put(cell, all);
            }
        });
        return new Cube(either);
    }

    /** The states in both; null if there is none. */
    public @Nullable Cube and(Cube other) {
        SortedMap<Integer, BitSet> both = new TreeMap<>(allowed);
        other.allowed.forEach((cell, values) -> both.merge(cell, values, (a, b) -> {
            BitSet common = (BitSet) a.clone();
            common.and(b);
            return common;
        }));
        return both.values().stream().anyMatch(BitSet::isEmpty) ? null : new Cube(both);
    }
}
