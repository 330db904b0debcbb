package dev.grundy.method.board;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;

/**
 * What is known of each piece, by its key. A fact is the complement of the piece's value, and so negative; or a mask of
 * values that its options are known to have; 0 is nothing. Threads share the memo, and read it without a lock.
 */
final class PieceMemo {
    private static final int SHARD_BITS = 6;
    private static final VarHandle FACT = MethodHandles.arrayElementVarHandle(long[].class);

    private final int words;
    private final Shard[] shards = new Shard[1 << SHARD_BITS];

    /** An open table of a fact and its key, one after another. A key is written before its fact, and never changes. */
    private final class Shard {
        volatile long[] slots = new long[4 * (words + 1)];
        int size;

        synchronized void add(long[] key, long hash, long fact) {
            int at = find(slots, key, hash);
            if (at < 0 && 8L * (size + 1) * (words + 1) > 5L * slots.length) {
                grow();
                at = find(slots, key, hash);
            }
            if (at < 0) {
                size++;
                put(slots, ~at, key, fact);
            } else if (slots[at] > 0) {
                FACT.setRelease(slots, at, fact < 0 ? fact : fact | slots[at]);
            }
        }

        private void grow() {
            long[] old = slots;
            long[] larger = new long[2 * old.length];
            long[] key = new long[words];
            for (int at = 0; at < old.length; at += words + 1) {
                if (old[at] != 0) {
                    Words.copy(old, at + 1, key);
                    put(larger, ~find(larger, key, Words.hash(key)), key, old[at]);
                }
            }
            slots = larger;
        }
    }

    PieceMemo(int words) {
        this.words = words;
        Arrays.setAll(shards, unused -> new Shard());
    }

    long get(long[] key, long hash) {
        long[] slots = shard(hash).slots;
        int at = find(slots, key, hash);
        return at < 0 ? 0 : (long) FACT.getAcquire(slots, at);
    }

    /** Reads where a key would be, so that the processor fetches several such places at once. */
    long touch(long hash) {
        long[] slots = shard(hash).slots;
        return slots[((int) (hash >>> 26) & mask(slots)) * (words + 1)];
    }

    /** Adds a fact that is not 0. */
    void add(long[] key, long hash, long fact) {
        shard(hash).add(key, hash, fact);
    }

    private Shard shard(long hash) {
        return shards[(int) (hash >>> -SHARD_BITS)];
    }

    /** The place of a key's fact, or the complement of the free place where it belongs. */
    private int find(long[] slots, long[] key, long hash) {
        int stride = words + 1;
        int mask = mask(slots);
        for (int slot = (int) (hash >>> 26) & mask; ; slot = slot + 1 & mask) {
            int at = slot * stride;
            if ((long) FACT.getAcquire(slots, at) == 0) {
                return ~at;
            }
            long difference = key[0] ^ slots[at + 1];
            for (int word = 1; word < key.length; word++) {
                difference |= key[word] ^ slots[at + 1 + word];
            }
            if (difference == 0) {
                return at;
            }
        }
    }

    /** One less than the number of slots, which is a power of 2. */
    private int mask(long[] slots) {
        return (1 << Integer.numberOfTrailingZeros(slots.length) - Integer.numberOfTrailingZeros(words + 1)) - 1;
    }

    private static void put(long[] slots, int at, long[] key, long fact) {
        Words.store(key, slots, at + 1);
        FACT.setRelease(slots, at, fact);
    }
}
