package dev.grundy.method.heap;

import dev.grundy.engine.Machine;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * For each recent remainder, a row that marks the values of its splits in two: all of them, or in a
 * sparse space those that have a rare part. Every digit that leaves that remainder shares the row.
 *
 * <p>In Kayles, g(1) to g(4) are 1, 2, 3, 1. The remainder 5 splits as 1 + 4 and as 2 + 3, so its row marks 1 ⊕ 1 = 0
 * and 2 ⊕ 3 = 1. That row serves the heap 6, by taking one pin, and the heap 7, by taking two.
 *
 * <p>A split whose parts are both large does not need the latest values. So those of the next batch
 * of rows are marked on the other cores, while this batch is in use. For the remainder 10,000, the far splits,
 * whose smaller part is at least 256, read no heap above 9,744; the near ones wait until the row is needed.
 */
final class SplitRows {
    static final int BATCH = 128;

    private static final int FAR = 2 * BATCH;
    private static final int RING = 4 * BATCH;
    private static final int CHUNK = 16;
    /** With fewer splits than this to a row, another core is not worth waking. */
    private static final int WORTH_SHARING = 200;

    /** The rows, in groups of four. */
    private final byte[][] groups;

    /** In a sparse space, the other cores also mark the splits whose smaller part is from FAR to this. */
    int scanAhead;

    private final int origin;
    private final int width;
    private final int gap;
    private final @Nullable SparseSpace space;
    private final Machine machine;
    private int next;
    private @Nullable Batch current;
    private @Nullable Batch coming;

    SplitRows(int origin, int width, int gap, @Nullable SparseSpace space, Machine machine) {
        this.machine = machine;
        this.groups = new byte[RING / 4][4 * width];
        this.origin = origin;
        this.width = width;
        this.gap = gap;
        this.space = space;
        this.next = origin;
    }

    /** The marks that hold a remainder's row. A negative remainder has an empty row. */
    byte[] group(int rest) {
        return groups[((rest - origin) & (RING - 1)) >> 2];
    }

    /** Where a remainder's row starts in its group. */
    int start(int rest) {
        return ((rest - origin) & 3) * width;
    }

    boolean has(int rest, int value) {
        return group(rest)[start(rest) + value] != 0;
    }

    /** Completes the rows up to a remainder, and says how many splits that took. */
    long extendTo(int rest, char[] table) {
        long work = 0;
        for (; next <= rest; next++) {
            if (current == null || next == current.first + BATCH) {
                current = coming != null ? coming : new Batch(next, next, table);
                current.job.finish();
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
        byte[] out = group(rest);
        for (int a = from; a <= to; a++) {
            out[row + (table[a] ^ table[rest - a])] = 1;
        }
    }

    /** Marks the splits that the row's batch has left. The small rare heaps serve four rows at a time. */
    private void markNear(int rest, SparseSpace rare, Batch batch, char[] table) {
        int[] sizes = rare.sizes.buffer;
        long[] lanes = rare.lanes.buffer;
        int group = rest - (rest - origin) % 4;
        int singly = group > 2 * FAR ? batch.tiny : batch.from;
        markRare(rest, sizes, lanes, 0, singly, table);
        if (rest == group) {
            markFourRows(rest, sizes, lanes, singly, batch.from, rare.table);
        }
        markRare(rest, sizes, lanes, batch.to, rare.count(), table);
    }

    private void markRare(int rest, int[] sizes, long[] lanes, int from, int to, char[] table) {
        byte[] out = group(rest);
        int row = start(rest);
        int equal = gap == 1 && rest % 2 == 0 ? rest / 2 : 0;
        for (int i = from; i < to && sizes[i] < rest; i++) {
            if (sizes[i] != equal) {
                out[row + ((char) lanes[i] ^ table[rest - sizes[i]])] = 1;
            }
        }
    }

    /** One load and one xor serve a group's four rows. The mask cuts out a lane, and spares the bounds check. */
    private void markFourRows(int rest, int[] sizes, long[] lanes, int from, int to, byte[] table) {
        byte[] out = group(rest);
        int all = out.length - 1;
        for (int i = from; i < to; i++) {
            long four = (long) Octets.AT.get(table, 2 * (rest - sizes[i])) ^ lanes[i];
            out[(int) four & all] = 1;
            out[(int) (four >>> 16) & all] = 1;
            out[(int) (four >>> 32) & all] = 1;
            out[(int) (four >>> 48) & all] = 1;
        }
    }

    /** The far splits of a batch of rows, in chunks that any core may take. */
    private final class Batch {
        final int first;
        /** The far rare heaps, as indices: those known when the batch was made. */
        final int from;

        final int to;
        /** How many rare heaps are too small to serve four rows at once. */
        final int tiny;

        private final int lastScanned = scanAhead;
        private final char[] table;
        private final int[] sizes;
        private final long[] lanes;
        private final byte[] packed;
        final Machine.Job job = machine.job(BATCH / CHUNK, this::markChunk);

        /** Makes the batch that starts at {@code first}, at a time when the heaps below {@code known} are known. */
        Batch(int first, int known, char[] table) {
            this.first = first;
            this.table = table;
            this.to = space == null ? 0 : space.countBelow(known);
            this.from = space == null ? 0 : Math.min(to, space.countBelow(FAR));
            this.tiny = space == null ? 0 : Math.min(from, space.countBelow(4));
            this.sizes = space == null ? new int[0] : space.sizes.buffer;
            this.lanes = space == null ? new long[0] : space.lanes.buffer;
            this.packed = space == null ? new byte[0] : space.table;
        }

        void share() {
            if ((space == null ? first / 2 - FAR : to - from + Math.max(0, lastScanned - FAR)) >= WORTH_SHARING) {
                job.share();
            }
        }

        private void markChunk(int chunk) {
            int start = first + chunk * CHUNK;
            for (int rest = start; rest < start + CHUNK; rest += 4) {
                Arrays.fill(group(rest), (byte) 0);
                markFar(rest);
            }
        }

        private void markFar(int rest) {
            boolean singly = gap == 1 && hasRareHalf(rest);
            for (int each = rest; each < rest + 4; each++) {
                markSplits(each, FAR, Math.min(space == null ? each : lastScanned, (each - gap) / 2), table);
                if (singly) {
                    markRare(each, sizes, lanes, from, to, table);
                }
            }
            if (!singly) {
                markFourRows(rest, sizes, lanes, from, to, packed);
            }
        }

        private boolean hasRareHalf(int rest) {
            int half = (rest + 1) / 2;
            return Arrays.binarySearch(sizes, from, to, half) >= 0
                    || Arrays.binarySearch(sizes, from, to, half + 1) >= 0;
        }
    }
}
