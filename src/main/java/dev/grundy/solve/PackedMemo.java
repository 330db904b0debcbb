package dev.grundy.solve;

import dev.grundy.compile.GaveUp;

/** An open-addressing memo whose states, lists of natural numbers, are packed into a few longs. */
final class PackedMemo {
    static final int UNKNOWN = -1;
    static final int OPEN = -2;
    static final int ILLEGAL = -3;

    /** Added to what is stored, so that 0 is an empty slot. */
    private static final int OFFSET = 4;

    /** Each item takes this many bits, and is stored plus 1, so that a 0 ends the list. */
    final int bits;

    final int longest;
    final int words;
    private long[] slots;
    private int mask = 1023;
    private int size;

    PackedMemo(int bits, int length) {
        this.bits = bits;
        this.words = Math.max(1, (length + Long.SIZE / bits - 1) / (Long.SIZE / bits));
        this.longest = words * (Long.SIZE / bits);
        this.slots = new long[(mask + 1) * (words + 1)];
    }

    static boolean canHold(long[] state) {
        for (long item : state) {
            if (bitsFor(item) >= Long.SIZE) {
                return false;
            }
        }
        return true;
    }

    /** The bits that an item needs. */
    static int bitsFor(long item) {
        return Long.SIZE - Long.numberOfLeadingZeros(item + 1);
    }

    /** Packs a state, and gives the bitwise or of its stored items, from which the caller sees whether it fitted. */
    long pack(long[] state, int length, long[] key) {
        long all = 0;
        for (int word = 0, i = 0; word < words; word++) {
            long packed = 0;
            for (int shift = 0; shift + bits <= Long.SIZE && i < length; shift += bits, i++) {
                all |= state[i] | (state[i] + 1);
                packed |= (state[i] + 1) << shift;
            }
            key[word] = packed;
        }
        return all;
    }

    /** Unpacks a state, and gives its length. */
    int unpack(long[] key, long[] state) {
        int length = 0;
        for (int word = 0; word < words; word++) {
            for (long packed = key[word]; packed != 0; packed >>>= bits) {
                state[length++] = (packed & ((1L << bits) - 1)) - 1;
            }
        }
        return length;
    }

    int get(long[] key) {
        long stored = slots[find(key, 0) + words];
        return stored == 0 ? UNKNOWN : (int) (stored - OFFSET);
    }

    void put(long[] key, int value) {
        int at = find(key, 0);
        boolean fresh = slots[at + words] == 0;
        System.arraycopy(key, 0, slots, at, words);
        slots[at + words] = (long) value + OFFSET;
        if (fresh && ++size > mask / 3 * 2) {
            grow();
        }
    }

    private int find(long[] key, int from) {
        long hash = 0;
        for (int word = 0; word < words; word++) {
            hash = (hash + key[from + word]) * 0x9E3779B97F4A7C15L;
            hash ^= hash >>> 29;
        }
        for (int slot = (int) ((hash * 0x9E3779B97F4A7C15L) >>> 33) & mask; ; slot = (slot + 1) & mask) {
            int at = slot * (words + 1);
            long difference = 0;
            for (int word = 0; word < words; word++) {
                difference |= slots[at + word] ^ key[from + word];
            }
            if (difference == 0 || slots[at + words] == 0) {
                return at;
            }
        }
    }

    private void grow() {
        long[] old = slots;
        if (old.length >= 1 << 30) {
            throw GaveUp.failed();
        }
        slots = new long[2 * old.length];
        mask = 2 * mask + 1;
        for (int at = 0; at < old.length; at += words + 1) {
            if (old[at + words] != 0) {
                System.arraycopy(old, at, slots, find(old, at), words + 1);
            }
        }
    }
}
