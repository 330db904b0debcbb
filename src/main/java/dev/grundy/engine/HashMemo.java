package dev.grundy.engine;

import com.carrotsearch.hppc.ObjectIntHashMap;

/** A memo for any kind of state. */
public final class HashMemo<S> implements Memo<S> {
    private final ObjectIntHashMap<S> numbers = new ObjectIntHashMap<>();

    @Override
    public int get(S state) {
        return numbers.getOrDefault(state, UNKNOWN);
    }

    @Override
    public void put(S state, int number) {
        numbers.put(state, number);
    }
}
