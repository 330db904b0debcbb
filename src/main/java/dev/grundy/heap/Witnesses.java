package dev.grundy.heap;

import com.carrotsearch.hppc.IntArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Confirms that a value is an option, for 64 heaps at once. A split with the part a has the value v
 * if the other part has the value v ⊕ g(a); so the heaps that it serves are the bitmap of that value,
 * shifted. Each value has a list of parts a, those first whose partner value is most frequent.
 */
final class Witnesses {
    private static final int LARGEST_PART = 1 << 16;
    private static final int WORDS = 2 * LARGEST_PART / Long.SIZE;
    /** Keeps the bitmaps' current words out of one set of the cache. */
    private static final int STRIDE = WORDS + 8;

    private static final int MOST_WITNESSES = 2048;
    private static final int MOST_OF_ONE_VALUE = 96;
    private static final int AT_A_TIME = 16;
    private static final int LARGEST_BOUND = 4096;

    /** For each value, the heaps of the current 64 that are known to have an option of that value. */
    final long[] confirmed;

    private final int[] tried;
    /** For each value, its witnesses as pairs: the start of the partner's bitmap, and the shift. */
    private final int[] @Nullable [] lists;

    /** For each value, a ring of bits for the recent heaps that have it. */
    private long[] bitmaps = new long[0];

    private int[] frequency = new int[0];
    private IntArrayList[] parts = new IntArrayList[0];
    private int[] splits = new int[0];

    /** Witnesses that confirm nothing. */
    Witnesses(int bound) {
        confirmed = new long[bound];
        tried = new int[bound];
        lists = new int[bound][];
    }

    Witnesses(char[] table, int size, int bound, int[] splits) {
        this(bound);
        if (bound > LARGEST_BOUND) {
            return;
        }
        this.splits = splits;
        bitmaps = new long[bound * STRIDE];
        frequency = new int[bound];
        for (int heap = Math.max(0, size - LARGEST_PART - 1024); heap < size; heap++) {
            bitmaps[word(table[heap] * STRIDE, heap)] |= 1L << heap;
            frequency[table[heap]]++;
        }
        parts = Stream.generate(IntArrayList::new).limit(bound).toArray(IntArrayList[]::new);
        // From 64 on, the other part is known before the 64 heaps are; below half, it is the larger.
        int largest = Math.min(LARGEST_PART, (size - Long.SIZE - splits[splits.length - 1]) / 2 - 1);
        for (int a = Long.SIZE; a <= largest; a++) {
            if (parts[table[a]].size() < MOST_OF_ONE_VALUE) {
                parts[table[a]].add(a);
            }
        }
    }

    private static int word(int bitmap, int heap) {
        return bitmap + ((heap >> 6) & (WORDS - 1));
    }

    /** Is told each heap's value in turn. */
    void record(int heap, int value) {
        if (bitmaps.length == 0) {
            return;
        }
        bitmaps[word(value * STRIDE, heap)] |= 1L << heap;
        if ((heap + 1) % Long.SIZE == 0) {
            for (int bitmap = 0; bitmap < bitmaps.length; bitmap += STRIDE) {
                bitmaps[word(bitmap, heap + 1)] = 0;
            }
            Arrays.fill(confirmed, 0);
            Arrays.fill(tried, 0);
        }
    }

    /** Whether some witness gives the heap an option of the value. False proves nothing. */
    boolean confirm(int value, int heap) {
        int[] list = lists[value] != null ? lists[value] : choose(value);
        long[] bits = bitmaps;
        int block = heap & -Long.SIZE;
        long found = confirmed[value];
        int i = tried[value];
        while (i < list.length && (found >>> heap & 1) == 0) {
            for (int end = Math.min(list.length, i + 2 * AT_A_TIME); i < end; i += 2) {
                int other = block - list[i + 1];
                found |= bits[word(list[i], other)] >>> other | bits[word(list[i], other + 63)] << 1 << ~other;
            }
        }
        tried[value] = i;
        confirmed[value] = found;
        return (found >>> heap & 1) != 0;
    }

    private int[] choose(int value) {
        IntArrayList list = new IntArrayList();
        List<Integer> partners = IntStream.range(0, frequency.length)
                .filter(partner -> frequency[partner] > 0)
                .boxed()
                .sorted(Comparator.comparingInt(partner -> -frequency[partner]))
                .toList();
        for (int partner : partners) {
            IntArrayList sizes = parts[partner ^ value];
            for (int i = 0; i < sizes.size() && list.size() < 2 * MOST_WITNESSES; i++) {
                for (int taken : splits) {
                    list.add(partner * STRIDE, sizes.get(i) + taken);
                }
            }
        }
        lists[value] = list.toArray();
        return lists[value];
    }
}
