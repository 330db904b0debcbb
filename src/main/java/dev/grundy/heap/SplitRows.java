package dev.grundy.heap;

import java.util.Arrays;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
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

    /** In a sparse space, the other cores also mark the splits whose smaller part is from FAR to this. */
    int scanAhead;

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
                markNear(next, space, current, table);
            }
            work += space == null ? next / 2 : space.count();
        }
        return work;
    }

    /** Marks the splits whose smaller part is from one size to another. */
    void markSplits(int rest, int from, int to, char[] table) {
        int row = start(rest);
        byte[] out = marks;
        for (int a = from; a <= to; a++) {
            out[row + (table[a] ^ table[rest - a])] = 1;
        }
    }

    /** Marks the splits that the row's batch has left. The small rare heaps serve four rows at a time. */
    private void markNear(int rest, SparseSpace rare, Batch batch, char[] table) {
        int[] sizes = rare.sizes.buffer;
        int[] values = rare.values.buffer;
        int group = rest - (rest - origin) % 4;
        int singly = group > 2 * FAR ? batch.tiny : batch.from;
        markRare(rest, sizes, values, 0, singly, table);
        if (rest == group) {
            markFourRows(rest, sizes, values, singly, batch.from, table);
        }
        markRare(rest, sizes, values, batch.to, rare.count(), table);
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

    /** One load of a rare heap serves four rows, and the mask spares the bounds checks. */
    private void markFourRows(int rest, int[] sizes, int[] values, int from, int to, char[] table) {
        byte[] out = marks;
        int all = out.length - 1;
        int row = start(rest);
        int step = width;
        for (int i = from; i < to; i++) {
            int other = rest - sizes[i];
            int value = row | values[i];
            int one = value ^ table[other];
            int two = (value + step) ^ table[other + 1];
            int three = (value + 2 * step) ^ table[other + 2];
            int four = (value + 3 * step) ^ table[other + 3];
            out[one & all] = 1;
            out[two & all] = 1;
            out[three & all] = 1;
            out[four & all] = 1;
        }
    }

    /** The far splits of a batch of rows, in chunks that any thread may claim. */
    private final class Batch implements Runnable {
        final int first;
        /** The far rare heaps, as indices: those known when the batch was made. */
        final int from;

        final int to;
        /** How many rare heaps are too small to serve four rows at once. */
        final int tiny;

        private final int lastScanned = scanAhead;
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
            this.tiny = space == null ? 0 : Math.min(from, space.countBelow(4));
            this.sizes = space == null ? new int[0] : space.sizes.buffer;
            this.values = space == null ? new int[0] : space.values.buffer;
        }

        void share() {
            if ((space == null ? first / 2 - FAR : to - from + Math.max(0, lastScanned - FAR)) >= WORTH_SHARING) {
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
                    LockSupport.parkNanos(10_000);
                }
            }
        }

        @Override
        public void run() {
            for (int row = claimed.getAndAdd(CHUNK); row < BATCH; row = claimed.getAndAdd(CHUNK)) {
                Arrays.fill(marks, start(first + row), start(first + row) + CHUNK * width, (byte) 0);
                for (int rest = first + row; rest < first + row + CHUNK; rest += 4) {
                    markFar(rest);
                }
                done.addAndGet(CHUNK);
            }
        }

        private void markFar(int rest) {
            boolean singly = gap == 1 && hasRareHalf(rest);
            for (int each = rest; each < rest + 4; each++) {
                markSplits(each, FAR, Math.min(space == null ? each : lastScanned, (each - gap) / 2), table);
                markRare(each, sizes, values, from, singly ? to : from, table);
            }
            markFourRows(rest, sizes, values, from, singly ? from : to, table);
        }

        private boolean hasRareHalf(int rest) {
            int half = (rest + 1) / 2;
            return Arrays.binarySearch(sizes, from, to, half) >= 0
                    || Arrays.binarySearch(sizes, from, to, half + 1) >= 0;
        }
    }
}
