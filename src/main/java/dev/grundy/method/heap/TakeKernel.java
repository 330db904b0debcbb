package dev.grundy.method.heap;

import com.carrotsearch.hppc.IntArrayList;
import dev.grundy.engine.Budget;
import dev.grundy.engine.Counts;
import dev.grundy.model.game.TakeSet;
import dev.grundy.model.value.Convention;
import java.util.Arrays;

/**
 * The values of a subtraction game. A run of consecutive amounts is a window that slides along the
 * table, so it costs one value in and one out, however long it is. Many lone amounts are taken from a
 * block of heaps at a time, which reads the table in order.
 */
final class TakeKernel extends IntKernel {
    private static final int SHORTEST_RUN = 8;

    private static final int BLOCK = 128;
    private static final int FEWEST_FOR_BLOCKS = 32;

    private final TakeSet set;
    private final int sinkValue;
    private Counts windows = new Counts();
    private int[] singles = new int[0];
    /** Each run's least amount, and one more than its greatest. */
    private int[] runs = new int[0];

    private int usable;
    private int least = Integer.MAX_VALUE;
    /** For each value, the last heap, plus 1, that reached it by a single amount. */
    private int[] stamps = new int[2];

    private int largest;

    /** The lone amounts from one index up to another were taken from the whole of the current block. */
    private int blockFrom;

    private int blockTo;
    /** For each value and each heap of the block, whether one of those amounts reaches it. */
    private byte[] marks = new byte[2 * BLOCK];

    TakeKernel(TakeSet set, Convention convention, Budget budget) {
        super(budget);
        this.set = set;
        this.sinkValue = convention.sinkValue();
    }

    @Override
    void prepare(int capacity) {
        if (set instanceof TakeSet.Listed && values.length > 0) {
            return;
        }
        int[] amounts = set instanceof TakeSet.Listed all ? all.amounts() : set.upTo(capacity);
        IntArrayList alone = new IntArrayList();
        IntArrayList bounds = new IntArrayList();
        for (int from = 0, to = 1; from < amounts.length; from = to++) {
            while (to < amounts.length && amounts[to] == amounts[to - 1] + 1) {
                to++;
            }
            if (to - from >= (set instanceof TakeSet.Listed ? SHORTEST_RUN : BLOCK)) {
                bounds.add(amounts[from], amounts[to - 1] + 1);
            } else {
                alone.add(amounts, from, to - from);
            }
        }
        if (set instanceof TakeSet.Listed all && all.andFrom() > 0) {
            bounds.add(all.andFrom(), Integer.MAX_VALUE);
        }
        singles = alone.toArray();
        runs = bounds.toArray();
        least = Math.min(singles.length > 0 ? singles[0] : least, runs.length > 0 ? runs[0] : least);
        resume();
    }

    /** A set that is still being listed may have other runs than it had, so what was kept of them is made anew. */
    private void resume() {
        usable = 0;
        blockFrom = 0;
        blockTo = 0;
        Arrays.fill(marks, (byte) 0);
        windows = new Counts();
        for (int i = 0; i < runs.length; i += 2) {
            for (int amount = runs[i]; amount < Math.min(runs[i + 1], size()); amount++) {
                windows.add(values[size() - 1 - amount]);
            }
        }
    }

    @Override
    int solve(int heap) {
        int[] table = values;
        for (int i = 0; i < runs.length && runs[i] <= heap; i += 2) {
            windows.add(table[heap - runs[i]]);
            if (runs[i + 1] <= heap) {
                windows.remove(table[heap - runs[i + 1]]);
            }
        }
        while (usable < singles.length && singles[usable] <= heap) {
            usable++;
        }
        if (heap % BLOCK == 0 && runs.length == 0 && usable >= BLOCK + FEWEST_FOR_BLOCKS) {
            markBlock(heap);
        }
        stamp(heap, 0, blockFrom);
        stamp(heap, blockTo, usable);
        work += 4 + usable + runs.length;
        int mex = windows.nextAbsent(nextUnmarked(0, heap));
        while (stamps[mex] == heap + 1 || nextUnmarked(mex, heap) != mex) {
            mex = windows.nextAbsent(nextUnmarked(mex + 1, heap));
        }
        int value = heap < least ? sinkValue : mex;
        largest = Math.max(largest, value);
        if (largest + 2 > stamps.length) {
            stamps = Arrays.copyOf(stamps, 2 * largest + 2);
        }
        return value;
    }

    private int nextUnmarked(int from, int heap) {
        int place = (int) Math.min((long) from * BLOCK + heap % BLOCK, marks.length);
        int value = from;
        for (; place < marks.length && marks[place] != 0; place += BLOCK) {
            value++;
        }
        return value;
    }

    private void stamp(int heap, int from, int to) {
        int[] table = values;
        int[] seen = stamps;
        int[] amounts = singles;
        for (int i = from; i < to; i++) {
            seen[table[heap - amounts[i]]] = heap + 1;
        }
    }

    /** An amount of at least the block's length leads only to heaps before it. */
    private void markBlock(int first) {
        budget.tick(usable);
        while (singles[blockFrom] < BLOCK) {
            blockFrom++;
        }
        blockTo = usable - (usable - blockFrom) % 4;
        if (marks.length < (largest + 1L) * BLOCK) {
            marks = new byte[2 * Integer.highestOneBit(largest + 1) * BLOCK];
        }
        Arrays.fill(marks, 0, (largest + 1) * BLOCK, (byte) 0);
        for (int i = blockFrom; i < blockTo; i += 4) {
            markFour(first - singles[i], first - singles[i + 1], first - singles[i + 2], first - singles[i + 3]);
        }
    }

    /** Four runs are read side by side, so that their cache misses overlap. The mask spares the bounds checks. */
    private void markFour(int a, int b, int c, int d) {
        int[] table = values;
        byte[] out = marks;
        int all = out.length - 1;
        for (int j = 0; j < BLOCK; j++) {
            int one = table[a + j] * BLOCK + j;
            int two = table[b + j] * BLOCK + j;
            int three = table[c + j] * BLOCK + j;
            int four = table[d + j] * BLOCK + j;
            out[one & all] = 1;
            out[two & all] = 1;
            out[three & all] = 1;
            out[four & all] = 1;
        }
    }
}
