package dev.grundy.browser.java.mends;

import dev.grundy.browser.runtime.Instance;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/** TeaVM's {@code toLongArray} may lose the last bits, its hash ignores them, and its stream repeats one after a pause. */
public final class BitSetMends {
    private BitSetMends() {}

    @Instance
    public static long[] toLongArray(BitSet bits) {
        long[] words = new long[(bits.length() + 63) / 64];
        for (int bit = bits.nextSetBit(0); bit >= 0; bit = bits.nextSetBit(bit + 1)) {
            words[bit / 64] |= 1L << bit;
        }
        return words;
    }

    @Instance
    public static int hashCode(BitSet bits) {
        return Arrays.hashCode(toLongArray(bits));
    }

    @Instance
    public static IntStream stream(BitSet bits) {
        return IntStream.iterate(bits.nextSetBit(0), bit -> bit >= 0, bit -> bits.nextSetBit(bit + 1));
    }
}
