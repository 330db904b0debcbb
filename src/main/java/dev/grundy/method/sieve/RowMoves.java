package dev.grundy.method.sieve;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import dev.grundy.engine.Budget;
import dev.grundy.engine.Machine;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * The moves that stay in a row. Each P-position marks the later states that can move to it. A long row is sieved in
 * segments that fit the cache, and what lies beyond its own segment is marked when that one's turn comes.
 */
final class RowMoves {
    /** The words of a segment. */
    static final int SEGMENT = 1 << 12;

    /** So many amounts are one job for the cores, in so many chunks. */
    private static final int BATCH = 1 << 12;

    private static final int CHUNKS = 4;

    private record Ray(int first, int step, BitSet markedResidues) {}

    private final int width;
    private final Budget budget;
    private final Ray[] rays;

    /** The lone amounts, ascending. */
    private final int[] amounts;

    /** Those below 64, as bits. */
    private final long near;

    /** The words of the row that hold a P-position, and their indices. */
    private final LongArrayList words = new LongArrayList();

    private final IntArrayList indices = new IntArrayList();

    RowMoves(List<Cone> cones, Box box, Budget budget) {
        this.width = box.width;
        this.budget = budget;
        this.rays = cones.stream()
                .filter(cone -> !cone.steps().isEmpty())
                .map(cone -> new Ray(cone.base()[box.last], cone.steps().get(0)[box.last], new BitSet()))
                .toArray(Ray[]::new);
        this.amounts = cones.stream()
                .filter(cone -> cone.steps().isEmpty())
                .mapToInt(cone -> cone.base()[box.last])
                .sorted()
                .toArray();
        this.near = Arrays.stream(amounts)
                .filter(amount -> amount < Long.SIZE)
                .mapToLong(amount -> 1L << amount)
                .reduce(0, (a, b) -> a | b);
    }

    void startRow() {
        words.elementsCount = 0;
        indices.elementsCount = 0;
        for (Ray ray : rays) {
            ray.markedResidues.clear();
        }
    }

    /** Marks what a P-position settles in its own word, and along rays. */
    void markNear(int place, long[] marks) {
        marks[place >> 6] |= near << place;
        for (Ray ray : rays) {
            int residue = ray.step == 1 ? 0 : place % ray.step;
            if (!ray.markedResidues.get(residue)) {
                ray.markedResidues.set(residue);
                Bits.setEvery(marks, width, (long) place + ray.first, ray.step);
                budget.tick(width >> 6);
            }
        }
    }

    /** Marks what a word of P-positions settles in its segment, which ends before some word. */
    void markFar(int index, long word, long[] marks, int end) {
        long place = (long) Long.SIZE * index;
        int count = 0;
        for (; count < amounts.length && index + (amounts[count] >> 6) < end; count++) {
            Bits.add(word, marks, place + amounts[count]);
        }
        budget.tick(count >> 4);
        if (end < width && amounts.length > 0) {
            words.add(word);
            indices.add(index);
        }
    }

    /** Marks what the earlier segments settle in the one that starts at a word. */
    void markSegment(int start, long[] marks) {
        int length = Math.min(SEGMENT, width - start);
        long[][] shares = new long[CHUNKS][length + 1];
        for (int next = 0; next < amounts.length && amounts[next] >> 6 < start + length; next += BATCH) {
            budget.check();
            int first = next;
            int end = Math.min(amounts.length, first + BATCH);
            Machine.Job job = budget.machine().job(CHUNKS, chunk -> {
                for (int i = first + chunk; i < end; i += CHUNKS) {
                    markAmount(amounts[i], start, shares[chunk]);
                }
            });
            if (end - first >= Long.SIZE) {
                job.share();
            }
            job.finish();
        }
        for (long[] share : shares) {
            Bits.add(share, 0, share.length, marks, (long) Long.SIZE * start);
        }
    }

    private void markAmount(int amount, int start, long[] share) {
        int source = start - (amount >> 6);
        int[] places = indices.buffer;
        long[] sources = words.buffer;
        for (int i = firstFrom(source), end = firstFrom(source + share.length - 1); i < end; i++) {
            int at = places[i] - source;
            share[at] |= sources[i] << amount;
            share[at + 1] |= sources[i] >>> 1 >>> ~amount;
        }
    }

    private int firstFrom(int index) {
        int found = Arrays.binarySearch(indices.buffer, 0, indices.size(), index);
        return found >= 0 ? found : ~found;
    }
}
