package dev.grundy.browser.runtime;

import dev.grundy.model.value.Stored;
import dev.grundy.model.value.Str;
import dev.grundy.model.value.Value;
import dev.grundy.model.value.Whole;
import org.jspecify.annotations.Nullable;

/**
 * A browser ends the whole tab when a worker's heap is full, and does not tell how full it is. So no one array, and no one
 * collection of values, may grow past an allowance.
 */
public final class Memory {
    public static final long ALLOWANCE = 512L << 20;

    private static final int ITEMS_A_SAMPLE = 8;
    private static final long BYTES_AN_OBJECT = 24;

    /** Hashes of the values that were weighed lately. One that comes again in a collection takes no more room. */
    private static final int[] WEIGHED = new int[1024];

    /** The hash of a collection that seems too large, and by how much its latest items have passed their share. */
    private static int suspect;

    private static long excess;

    private Memory() {}

    public static void allowBytes(int length) {
        allow(length, ALLOWANCE / 2);
    }

    public static void allowNumbers(int length) {
        allow(length, ALLOWANCE / 8);
    }

    /** Each is likely to get an object of its own. */
    public static void allowObjects(int length) {
        allow(length, ALLOWANCE / 16);
    }

    private static void allow(int length, long most) {
        if (length < 0) {
            throw new NegativeArraySizeException();
        } else if (length > most) {
            throw new OutOfMemoryError();
        }
    }

    /** Judges a collection by some of the items that are put into it. */
    public static void allowItem(Object collection, int size, @Nullable Object item) {
        if (size == 0 || size % ITEMS_A_SAMPLE != 0 || !(item instanceof Value value)) {
            return;
        }
        int holder = System.identityHashCode(collection);
        long over = ITEMS_A_SAMPLE * (bytes(value, holder, 4) - ALLOWANCE / size);
        if (over > 0 || holder == suspect) {
            excess = Math.max(0, over + (holder == suspect ? excess : 0));
            suspect = holder;
        }
        if (excess > ALLOWANCE / 8) {
            excess = 0;
            throw new OutOfMemoryError();
        }
    }

    /** A collection is judged by its first, middle and last items. */
    private static long bytes(Value value, int holder, int depth) {
        int hash = System.identityHashCode(value) + holder * 0x9E3779B1;
        int slot = hash & (WEIGHED.length - 1);
        if (WEIGHED[slot] == hash) {
            return 0;
        }
        WEIGHED[slot] = hash;
        if (value instanceof Stored items && items.size() > 0) {
            long three = 0;
            for (int i = 0; i < 3 && depth > 0; i++) {
                three += bytes(items.get((items.size() - 1) * i / 2), holder, depth - 1);
            }
            // A pair's first item is met twice, and counts once.
            long each = three / Math.min(3, items.size());
            return 2 * BYTES_AN_OBJECT + Math.min(ALLOWANCE, items.size() * (Integer.BYTES + each));
        } else if (value instanceof Str string) {
            return 3 * BYTES_AN_OBJECT + 2L * string.text().length();
        }
        return BYTES_AN_OBJECT
                + (value instanceof Whole.Big number
                        ? 2 * BYTES_AN_OBJECT + number.big().bitLength() / 8
                        : 0);
    }
}
