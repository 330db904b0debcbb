package dev.grundy.model.game;

import dev.grundy.engine.HashMemo;
import dev.grundy.engine.Memo;
import dev.grundy.model.value.Int;
import dev.grundy.model.value.Value;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A memo that keeps heaps in arrays, a page at a time, and any other state in a hash table. */
public final class StateMemo implements Memo<Value> {
    private static final int PAGE_BITS = 7;
    private static final int PAGE_MASK = (1 << PAGE_BITS) - 1;
    private static final long PAGED_HEAPS = 1 << 26;

    private final Memo<Value> others = new HashMemo<>();
    private int[] @Nullable [] pages = new int[1][];

    @Override
    public int get(Value state) {
        if (!(state instanceof Int heap && isPaged(heap))) {
            return others.get(state);
        }
        int index = (int) (heap.value() >> PAGE_BITS);
        int[] page = index < pages.length ? pages[index] : null;
        return page == null ? UNKNOWN : page[(int) heap.value() & PAGE_MASK];
    }

    @Override
    public void put(Value state, int number) {
        if (!(state instanceof Int heap && isPaged(heap))) {
            others.put(state, number);
            return;
        }
        int index = (int) (heap.value() >> PAGE_BITS);
        if (index >= pages.length) {
            pages = Arrays.copyOf(pages, Math.max(index + 1, 2 * pages.length));
        }
        if (pages[index] == null) {
            pages[index] = new int[PAGE_MASK + 1];
            Arrays.fill(pages[index], UNKNOWN);
        }
        pages[index][(int) heap.value() & PAGE_MASK] = number;
    }

    private static boolean isPaged(Int heap) {
        return heap.value() >= 0 && heap.value() < PAGED_HEAPS;
    }
}
