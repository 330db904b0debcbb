package dev.grundy.heap;

import java.util.Arrays;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * For each recent remainder, a row that marks the values of its splits in two: all of them, or in a
 * sparse space those that have a rare part. Every digit that leaves that remainder shares the row.
 *
 * <p>A split whose parts are both large does not need the latest values. So those of the next batch
 * of rows are marked on the other cores, while this batch is in use.
 */
final class SplitRows {
    static final int BATCH = 128;

    private static final int FAR = 2 * BATCH;
    private static final int RING = 4 * BATCH;
    private static final int CHUNK = 16;
    /** With fewer splits than this to a row, another core is not worth waking. */
    private static final int WORTH_SHARING = 200;

    final byte[] marks;
    private final int origin;
    private final int width;
    private final int gap;
    private final @Nullable SparseSpace space;
    private int next;
    private @Nullable Batch current;
    private @Nullable Batch coming;

    SplitRows(int origin, int width, int gap, @Nullable SparseSpace space) {
        this.marks = new byte[RING * width];
        this.origin = origin;
        this.width = width;
        this.gap = gap;
        this.space = space;
        this.next = origin;
    }

    /** Where a remainder's row starts in {@link #marks}. A negative remainder has an empty row. */
    int start(int rest) {
        return ((rest - origin) & (RING - 1)) * width;
    }

    /** Completes the rows up to a remainder, and says how many splits that took. */
    long extendTo(int rest, char[] table) {
        long work = 0;
        for (; next <= rest; next++) {
            if (current == null || next == current.first + BATCH) {
                current = coming != null ? coming : new Batch(next, next, table);
                current.finish();
                coming = new Batch(next + BATCH, next, table);
                coming.share();
            }
            if (space == null) {
                markSplits(next, 1, Math.min(FAR - 1, (next - gap) / 2), table);
            } else {
                markRare(next, space.sizes.buffer, space.values.buffer, 0, current.from, table);
                markRare(next, space.sizes.buffer, space.values.buffer, current.to, space.count(), table);
            }
            work += space == null ? next / 2 : space.count();
        }
        return work;
    }

    /** Marks the splits whose smaller part is from one size to another. */
    void markSplits(int rest, int from, int to, char[] table) {
        int row = start(rest);
        for (int a = from; a <= to; a++) {
            marks[row + (table[a] ^ table[rest - a])] = 1;
        }
    }

    private void markRare(int rest, int[] sizes, int[] values, int from, int to, char[] table) {
        int row = start(rest);
        int equal = gap == 1 && rest % 2 == 0 ? rest / 2 : 0;
        for (int i = from; i < to && sizes[i] < rest; i++) {
            if (sizes[i] != equal) {
                marks[row + (values[i] ^ table[rest - sizes[i]])] = 1;
            }
        }
    }

    /** The far splits of a batch of rows, in chunks that any thread may claim. */
    private final class Batch implements Runnable {
        final int first;
        /** The far rare heaps, as indices: those known when the batch was made. */
        final int from;

        final int to;
        private final char[] table;
        private final int[] sizes;
        private final int[] values;
        private final AtomicInteger claimed = new AtomicInteger();
        private final AtomicInteger done = new AtomicInteger();

        /** Makes the batch that starts at {@code first}, at a time when the heaps below {@code known} are known. */
        Batch(int first, int known, char[] table) {
            this.first = first;
            this.table = table;
            this.to = space == null ? 0 : space.countBelow(known);
            this.from = space == null ? 0 : Math.min(to, space.countBelow(FAR));
            this.sizes = space == null ? new int[0] : space.sizes.buffer;
            this.values = space == null ? new int[0] : space.values.buffer;
        }

        void share() {
            if ((space == null ? first / 2 - FAR : to - from) >= WORTH_SHARING) {
                int others = Math.min(Runtime.getRuntime().availableProcessors() - 1, BATCH / CHUNK);
                for (int i = 0; i < others; i++) {
                    ForkJoinPool.commonPool().execute(this);
                }
            }
        }

        void finish() {
            run();
            for (int spins = 0; done.get() < BATCH; spins++) {
                if (spins < 2000) {
                    Thread.onSpinWait();
                } else {
                    Thread.yield();
                }
            }
        }

        @Override
        public void run() {
            for (int row = claimed.getAndAdd(CHUNK); row < BATCH; row = claimed.getAndAdd(CHUNK)) {
                Arrays.fill(marks, start(first + row), start(first + row) + CHUNK * width, (byte) 0);
                for (int rest = first + row; rest < first + row + CHUNK; rest += 4) {
                    markFourRows(rest);
                }
                done.addAndGet(CHUNK);
            }
        }

        private void markFourRows(int rest) {
            if (space == null || (gap == 1 && hasRareHalf(rest))) {
                for (int each = rest; each < rest + 4; each++) {
                    markSplits(each, FAR, space == null ? (each - gap) / 2 : 0, table);
                    markRare(each, sizes, values, from, to, table);
                }
                return;
            }
            // One load of a rare heap serves four rows, and the mask spares the bounds checks.
            byte[] out = marks;
            int all = out.length - 1;
            int row = start(rest);
            int step = width;
            for (int i = from; i < to; i++) {
                int other = rest - sizes[i];
                int value = row | values[i];
                out[(value ^ table[other]) & all] = 1;
                out[((value + step) ^ table[other + 1]) & all] = 1;
                out[((value + 2 * step) ^ table[other + 2]) & all] = 1;
                out[((value + 3 * step) ^ table[other + 3]) & all] = 1;
            }
        }

        private boolean hasRareHalf(int rest) {
            int half = (rest + 1) / 2;
            return Arrays.binarySearch(sizes, from, to, half) >= 0
                    || Arrays.binarySearch(sizes, from, to, half + 1) >= 0;
        }
    }
}
