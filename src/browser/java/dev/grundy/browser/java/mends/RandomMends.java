package dev.grundy.browser.java.mends;

import dev.grundy.browser.runtime.Instance;
import java.util.Random;

/** Java specifies the numbers that a seed gives, and TeaVM gives others. */
public final class RandomMends {
    private RandomMends() {}

    @Instance
    public static int nextInt(Random random, int bound) {
        int bits = random.nextInt() >>> 1;
        if (Integer.bitCount(bound) == 1) {
            return (int) (((long) bound * bits) >> 31);
        }
        boolean isInLastBlock = (long) bits - bits % bound + bound - 1 > Integer.MAX_VALUE;
        return isInLastBlock ? nextInt(random, bound) : bits % bound;
    }
}
