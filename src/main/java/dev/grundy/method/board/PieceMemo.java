package dev.grundy.method.board;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;

/**
 * What is known of each piece, by its key. A fact is the complement of the piece's value, and so negative; or a mask of
 * values that its options are known to have; 0 is nothing. Threads share the memo, and read it without a lock.
 */
final class PieceMemo {
    /** A mask holds the values below this. */
    static final int MASKED = Long.SIZE - 1;

    private static final int SHARD_BITS = 6;
    private static final VarHandle FACT = MethodHandles.arrayElementVarHandle(long[].class);
    private static final VarHandle TABLE = MethodHandles.arrayElementVarHandle(long[][].class);

    private final int words;

    /** Each is an open table of a fact and its key, in turn. A key is written before its fact, and never changes. */
    private final long[][] tables = new long[1 << SHARD_BITS][];

    private final Shard[] shards = new Shard[tables.length];

    /** A table's size and lock. They lie apart from it, so that a writer does not slow the readers. */
    private static final class Shard {
        int size;
    }

    PieceMemo(int words) {
        this.words = words;
        Arrays.setAll(tables, unused -> new long[4 * (words + 1)]);
        Arrays.setAll(shards, unused -> new Shard());
    }

    /** No mask has {@link PieceSearch#VALUE}, which would be its sign bit. */
    static boolean has(long mask, int value) {
        return (mask >>> value & 1) != 0;
    }

    long get(long[] key, long hash) {
        long[] slots = table(hash);
        int at = find(slots, key, hash);
        return at < 0 ? 0 : (long) FACT.getAcquire(slots, at);
    }

    /** Reads where a key would be, so that the processor fetches several such places at once. */
    long touch(long hash) {
        long[] slots = table(hash);
        return slots[((int) (hash >>> 26) & mask(slots)) * (words + 1)];
    }

    /** Adds a fact that is not 0. */
    void add(long[] key, long hash, long fact) {
        Shard shard = shards[index(hash)];
        synchronized (shard) {
            long[] slots = table(hash);
            int at = find(slots, key, hash);
            if (at >= 0) {
                if (slots[at] > 0) {
                    FACT.setRelease(slots, at, fact < 0 ? fact : fact | slots[at]);
                }
                return;
            }
            put(slots, ~at, key, fact);
            if (8L * ++shard.size * (words + 1) > 5L * slots.length) {
                TABLE.setRelease(tables, index(hash), doubled(slots));
            }
        }
    }

    private long[] doubled(long[] slots) {
        long[] larger = new long[2 * slots.length];
        long[] key = new long[words];
        for (int at = 0; at < slots.length; at += words + 1) {
            if (slots[at] != 0) {
                Words.copy(slots, at + 1, key);
                put(larger, ~find(larger, key, Words.hash(key)), key, slots[at]);
            }
        }
        return larger;
    }

    private long[] table(long hash) {
        return (long[]) TABLE.getAcquire(tables, index(hash));
    }

    private static int index(long hash) {
        return (int) (hash >>> -SHARD_BITS);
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
        return (1 << (Integer.numberOfTrailingZeros(slots.length) - Integer.numberOfTrailingZeros(words + 1))) - 1;
    }

    private static void put(long[] slots, int at, long[] key, long fact) {
        Words.store(key, slots, at + 1);
        FACT.setRelease(slots, at, fact);
    }
}
