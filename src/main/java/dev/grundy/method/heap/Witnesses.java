package dev.grundy.method.heap;

import com.carrotsearch.hppc.IntArrayList;
import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Confirms that a value is an option, for a block of 256 heaps at once. A split with the part a has
 * the value v if the other part has the value v ⊕ g(a); so the heaps that it serves are the bitmap of
 * that value, shifted. Each value has a list of parts a, those first whose partner value is most frequent.
 *
 * <p>Say that the value 5 is wanted, a splitting move takes one chip, and g(300) = 3. The part 300 is then a witness
 * whose partner value is 5 ⊕ 3 = 6: the heap n has the split (300, n - 301) of value 5 just if g(n - 301) = 6. For the
 * block of heaps from 10,240 on, those are the 256 bits from 9,939 on in the bitmap of 6, and five loads read them
 * all. They are or-ed into the block's bits for 5. More witnesses are heard only while the heap in hand lacks its bit.
 */
final class Witnesses {
    private static final int BLOCK = 4 * Long.SIZE;
    private static final int LARGEST_PART = 1 << 15;
    /** A bitmap holds this many bytes of past heaps, and as many that are to come. */
    private static final int PAST = LARGEST_PART / Byte.SIZE + 64;

    private static final int STRIDE = 2 * PAST + 64;
    /** So many witnesses in a row read the same bit of a byte first, and so share one shift. */
    private static final int TEAM = 8;

    private static final int MOST_WITNESSES = 2048;
    private static final int MOST_OF_ONE_VALUE = 256;
    /** The turns that the most frequent partner has before one a little less so, and how the turns grow by round. */
    private static final int HEAD_START = 24;

    private static final double GROWTH = 1.2;
    private static final int ROUNDS = 100;

    private static final int AT_A_TIME = 32;
    private static final int LARGEST_BOUND = 4096;

    /** For each word of the block and each value, the heaps that are known to have an option of that value. */
    private final long[][] confirmed;

    private final int[] tried;
    /** For each value, its witnesses: how many bits after the block's place in the first bitmap they read. */
    private final int[] @Nullable [] lists;

    /** How many witnesses have been heard. */
    long heard;

    private byte[] bitmaps = new byte[0];
    /** The heap at the first bit of each bitmap. */
    private int origin;

    private int[] frequency = new int[0];
    private IntArrayList[] parts = new IntArrayList[0];
    private int[] splits = new int[0];

    /** Witnesses that confirm nothing. */
    Witnesses(int bound) {
        confirmed = new long[BLOCK / Long.SIZE][bound];
        tried = new int[bound];
        lists = new int[bound][];
    }

    Witnesses(char[] table, int size, int bound, int[] splits) {
        this(bound);
        if (bound > LARGEST_BOUND) {
            return;
        }
        this.splits = splits;
        bitmaps = new byte[bound * STRIDE];
        frequency = new int[bound];
        origin = (size & -BLOCK) - PAST * Byte.SIZE;
        for (int heap = Math.max(0, origin); heap < size; heap++) {
            set(heap, table[heap]);
            frequency[table[heap]]++;
        }
        parts = Stream.generate(IntArrayList::new).limit(bound).toArray(IntArrayList[]::new);
        // From a block's length on, the other part is known before the block is; below half, it is the larger.
        int largest = Math.min(LARGEST_PART, (size - BLOCK - splits[splits.length - 1]) / 2 - 1);
        for (int a = BLOCK; a <= largest; a++) {
            if (parts[table[a]].size() < MOST_OF_ONE_VALUE) {
                parts[table[a]].add(a);
            }
        }
    }

    /** For each value, a word whose bit {@code heap mod 64} says that the heap is known to have it as an option. */
    long[] confirmed(int heap) {
        return confirmed[heap % BLOCK / Long.SIZE];
    }

    private void set(int heap, int value) {
        bitmaps[value * STRIDE + ((heap - origin) >> 3)] |= (byte) (1 << (heap & 7));
    }

    /** Is told each heap's value in turn. */
    void record(int heap, int value) {
        if (bitmaps.length == 0) {
            return;
        }
        set(heap, value);
        if ((heap + 1) % BLOCK != 0) {
            return;
        }
        for (long[] word : confirmed) {
            Arrays.fill(word, 0);
        }
        Arrays.fill(tried, 0);
        if (heap + 1 - origin == 2 * PAST * Byte.SIZE) {
            for (int bitmap = 0; bitmap < bitmaps.length; bitmap += STRIDE) {
                System.arraycopy(bitmaps, bitmap + PAST, bitmaps, bitmap, PAST);
                Arrays.fill(bitmaps, bitmap + PAST, bitmap + STRIDE, (byte) 0);
            }
            origin += PAST * Byte.SIZE;
        }
    }

    /** Whether some witness gives the heap an option of the value. False proves nothing. */
    boolean confirm(int value, int heap) {
        int[] list = lists[value] != null ? lists[value] : choose(value);
        long[] own = confirmed(heap);
        while (tried[value] < list.length && (own[value] >>> heap & 1) == 0) {
            int end = Math.min(list.length, tried[value] + AT_A_TIME);
            heard += end - tried[value];
            for (; tried[value] < end; tried[value] += TEAM) {
                hear(value, list, tried[value], ((heap & -BLOCK) - origin) / Byte.SIZE);
            }
        }
        return (own[value] >>> heap & 1) != 0;
    }

    private void hear(int value, int[] list, int team, int block) {
        byte[] bits = bitmaps;
        long first = 0;
        long second = 0;
        long third = 0;
        long fourth = 0;
        long fifth = 0;
        for (int i = team; i < team + TEAM; i++) {
            int place = block + (list[i] >> 3);
            first |= (long) Octets.AT.get(bits, place);
            // With both ends read first, the JIT drops the bounds checks between them.
            fifth |= (long) Octets.AT.get(bits, place + 32);
            second |= (long) Octets.AT.get(bits, place + 8);
            third |= (long) Octets.AT.get(bits, place + 16);
            fourth |= (long) Octets.AT.get(bits, place + 24);
        }
        // A shift by 64 - shift would do nothing for a shift of 0, so it is made in two steps.
        int shift = list[team] & 7;
        confirmed[0][value] |= (first >>> shift) | (second << 1 << ~shift);
        confirmed[1][value] |= (second >>> shift) | (third << 1 << ~shift);
        confirmed[2][value] |= (third >>> shift) | (fourth << 1 << ~shift);
        confirmed[3][value] |= (fourth >>> shift) | (fifth << 1 << ~shift);
    }

    /** Takes the partners in turns, each as often as it is frequent, since one alone may miss whole residue classes. */
    private int[] choose(int value) {
        IntArrayList list = new IntArrayList();
        int[] used = new int[frequency.length];
        int most = Arrays.stream(frequency).max().orElse(0);
        for (int round = 1; round <= ROUNDS && list.size() < MOST_WITNESSES; round++) {
            double turns = HEAD_START * Math.pow(GROWTH, round);
            for (int partner = 0; partner < frequency.length; partner++) {
                IntArrayList sizes = parts[partner ^ value];
                double share = (double) frequency[partner] / most;
                int due = (int) Math.min(sizes.size(), turns * share * share - HEAD_START);
                for (; used[partner] < due; used[partner]++) {
                    for (int taken : splits) {
                        list.add(partner * STRIDE * Byte.SIZE - sizes.get(used[partner]) - taken);
                    }
                }
            }
        }
        lists[value] = inTeams(Arrays.copyOf(list.buffer, Math.min(list.size(), MOST_WITNESSES)));
        return lists[value];
    }

    /** Nearly keeps the order. A team that is left short repeats a member. */
    private static int[] inTeams(int[] witnesses) {
        IntArrayList list = new IntArrayList();
        int[] open = new int[Byte.SIZE];
        for (int witness : witnesses) {
            int shift = witness & 7;
            if (open[shift] % TEAM == 0) {
                open[shift] = list.size();
                list.resize(list.size() + TEAM);
                Arrays.fill(list.buffer, open[shift], list.size(), witness);
            }
            list.set(open[shift]++, witness);
        }
        return list.toArray();
    }
}
