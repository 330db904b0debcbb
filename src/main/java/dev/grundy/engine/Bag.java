package dev.grundy.engine;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A sum whose order does not matter: the ascending numbers that a {@link SumGraph} gave its components. */
final class Bag {
    static final Bag EMPTY = new Bag(new int[0]);

    private final int[] ids;

    private Bag(int[] ids) {
        this.ids = ids;
    }

    int size() {
        return ids.length;
    }

    int get(int index) {
        return ids[index];
    }

    Bag with(int id) {
        int[] more = Arrays.copyOf(ids, ids.length + 1);
        int place = ids.length;
        for (; place > 0 && more[place - 1] > id; place--) {
            more[place] = more[place - 1];
        }
        more[place] = id;
        return new Bag(more);
    }

    Bag without(int index) {
        int[] fewer = Arrays.copyOf(ids, ids.length - 1);
        System.arraycopy(ids, index + 1, fewer, index, fewer.length - index);
        return new Bag(fewer);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Bag bag && Arrays.equals(ids, bag.ids);
    }

    @Override
    public int hashCode() {
        int hash = 0;
        for (int id : ids) {
            hash = (hash + id + 1) * 0x9E3779B1;
        }
        return hash;
    }
}
