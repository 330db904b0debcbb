package dev.grundy.method.heap;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A division of heaps into common and rare, such that a split into two common heaps is always a rare
 * option. A value is common if it has an odd number of a mask's bits. The parity of n + j may count as
 * one more bit, if every splitting digit stands at a place j of the same parity.
 */
final class SparseSpace {
    /** At most one heap in this many may be rare. */
    private static final int SPARSE = 12;

    /** The four rows of a group must be indexed by 16 bits. */
    private static final int LARGEST_BOUND = 1 << 14;

    private static final long IN_EACH_LANE = 0x0001_0001_0001_0001L;
    private static final long LANE_NUMBERS = 0x0003_0002_0001_0000L;

    private final int bound;
    private final int mask;
    private final int heapMask;
    private final int place;
    /** The rare heaps above 0, ascending. */
    final IntArrayList sizes = new IntArrayList();

    /** A rare heap's value is kept in four lanes of 16 bits, each with its number times the bound added. */
    final LongArrayList lanes = new LongArrayList();

    /** The values of all heaps, in 16 bits each, so that one load reads four. */
    byte[] table = new byte[0];

    private SparseSpace(int bound, int mask, int heapMask, int place) {
        this.bound = bound;
        this.mask = mask;
        this.heapMask = heapMask;
        this.place = place;
    }

    /** The division with the fewest rare heaps, if they are few enough. */
    static @Nullable SparseSpace find(char[] table, int size, int bound, int[] splits) {
        // After a Walsh-Hadamard transform, the entry of a mask is its rare heaps less its common ones.
        int[] balance = new int[2 * bound];
        for (int heap = 1; heap < size; heap++) {
            balance[table[heap] + ((heap + splits[0]) & 1) * bound]++;
        }
        for (int bit = 1; bit < balance.length; bit *= 2) {
            for (int v = 0; v < balance.length; v++) {
                if ((v & bit) == 0) {
                    int without = balance[v];
                    balance[v] += balance[v | bit];
                    balance[v | bit] = without - balance[v | bit];
                }
            }
        }
        boolean oneParity = Arrays.stream(splits).allMatch(place -> (place - splits[0]) % 2 == 0);
        int best = 0;
        for (int mask = 1; mask < (oneParity ? 2 * bound : bound); mask++) {
            best = balance[mask] < balance[best] ? mask : best;
        }
        if ((balance[best] + size) / 2 > size / SPARSE || bound > LARGEST_BOUND) {
            return null;
        }
        SparseSpace space = new SparseSpace(bound, best % bound, best / bound, splits[0]);
        space.reserve(table.length);
        for (int heap = 1; heap < size; heap++) {
            space.record(heap, table[heap]);
        }
        return space;
    }

    /** Whether a value is common, as that of a heap or of one of its options. */
    boolean isCommon(int value, int heap) {
        return ((Integer.bitCount(value & mask) + ((heap + place) & heapMask)) & 1) != 0;
    }

    void reserve(int heaps) {
        table = Arrays.copyOf(table, 2 * heaps);
    }

    /** Is told each heap's value in turn. */
    void record(int heap, int value) {
        table[2 * heap] = (byte) value;
        table[2 * heap + 1] = (byte) (value >> Byte.SIZE);
        if (!isCommon(value, heap)) {
            sizes.add(heap);
            lanes.add(value * IN_EACH_LANE + bound * LANE_NUMBERS);
        }
    }

    int count() {
        return sizes.size();
    }

    /** How many rare heaps are smaller than a size. */
    int countBelow(int size) {
        int place = Arrays.binarySearch(sizes.buffer, 0, sizes.size(), size);
        return place >= 0 ? place : -place - 1;
    }
}
