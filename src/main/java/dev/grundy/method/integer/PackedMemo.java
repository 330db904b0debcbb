package dev.grundy.method.integer;

import dev.grundy.model.rules.GaveUp;

/** An open-addressing memo whose states, lists of natural numbers, are packed into a few longs. */
final class PackedMemo {
    static final int UNKNOWN = -1;
    static final int OPEN = -2;
    static final int ILLEGAL = -3;

    /** Added to what is stored, so that 0 is an empty slot. */
    private static final int OFFSET = 4;

    private static final long GOLDEN = 0x9E3779B97F4A7C15L;

    /** Each item takes this many bits, and is stored plus 1, so that a 0 ends the list. */
    final int bits;

    final int longest;
    final int words;
    private final int perWord;
    private long[] slots;
    private int mask = 1023;
    private int size;

    PackedMemo(int bits, int length) {
        this.bits = bits;
        this.perWord = Long.SIZE / bits;
        this.words = Math.max(1, (length + perWord - 1) / perWord);
        this.longest = words * perWord;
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

    /**
     * Packs a state at a place among some keys. It gives the bitwise or of its stored items, from which the caller
     * sees whether it fitted.
     */
    long pack(long[] state, int length, long[] keys, int at) {
        long all = 0;
        for (int word = 0; word < words; word++) {
            long packed = 0;
            for (int i = Math.min(length, (word + 1) * perWord) - 1; i >= word * perWord; i--) {
                all |= state[i] | (state[i] + 1);
                packed = packed << bits | (state[i] + 1);
            }
            keys[at + word] = packed;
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

    int get(long[] keys, int at) {
        long stored = slots[find(keys, at) + words];
        return stored == 0 ? UNKNOWN : (int) (stored - OFFSET);
    }

    /** Looks up several keys. The first loop has no branch to mispredict, so its cache misses overlap. */
    void getAll(long[] keys, int count, int[] values) {
        for (int i = 0; i < count; i++) {
            int at = home(keys, i * words) * (words + 1);
            long difference = difference(at, keys, i * words);
            values[i] = (int) (slots[at + words] & ~((difference | -difference) >> 63));
        }
        for (int i = 0; i < count; i++) {
            values[i] = values[i] != 0 ? values[i] - OFFSET : get(keys, i * words);
        }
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

    private int find(long[] keys, int from) {
        for (int slot = home(keys, from); ; slot = (slot + 1) & mask) {
            int at = slot * (words + 1);
            if (difference(at, keys, from) == 0 || slots[at + words] == 0) {
                return at;
            }
        }
    }

    // Most keys are one word long, and so never enter the loops of these two.
    private int home(long[] keys, int from) {
        long hash = mix(keys[from]);
        for (int word = 1; word < words; word++) {
            hash = mix(hash + keys[from + word]);
        }
        return (int) ((hash * GOLDEN) >>> 33) & mask;
    }

    private long difference(int at, long[] keys, int from) {
        long difference = slots[at] ^ keys[from];
        for (int word = 1; word < words; word++) {
            difference |= slots[at + word] ^ keys[from + word];
        }
        return difference;
    }

    private static long mix(long word) {
        long product = word * GOLDEN;
        return product ^ (product >>> 29);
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
