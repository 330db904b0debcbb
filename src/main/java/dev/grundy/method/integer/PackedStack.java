package dev.grundy.method.integer;

import com.carrotsearch.hppc.LongArrayList;
import java.util.Arrays;

/**
 * The states that a search has yet to solve. Each knows the state that wants its value, and hands it over when it is
 * closed. So a state whose own value is small need not be passed over again.
 */
final class PackedStack {
    /** In place of the values: not all that are missing will be handed over, or the mex is 64 or more. */
    static final long INCOMPLETE = -1;

    /** In place of the values: one is 0, and no other matters. */
    static final long SETTLED = 1;

    private static final int NOBODY = -1;

    // An entry is a key, and then these, counted from its end.
    private static final int PASSES = 1;
    private static final int VALUES = 2;
    private static final int WANTED_BY = 3;

    private final LongArrayList entries = new LongArrayList();
    private final int words;
    /** The end of the entry that is being passed over. */
    private int current = NOBODY;

    PackedStack(int words) {
        this.words = words;
    }

    boolean isEmpty() {
        return entries.isEmpty();
    }

    int size() {
        return entries.size() / (words + WANTED_BY);
    }

    void push(long[] keys, int at) {
        // If memory runs out, it must not leave half an entry.
        entries.ensureCapacity(entries.size() + words + WANTED_BY);
        entries.add(keys, at, words);
        entries.add(current, INCOMPLETE);
        entries.add(0L);
    }

    /** Copies the top state's key, and gives the number of passes over it so far. */
    int top(long[] key) {
        System.arraycopy(entries.buffer, entries.size() - WANTED_BY - words, key, 0, words);
        return (int) entries.get(entries.size() - PASSES);
    }

    /** The key of a state about halfway along the line of play. The top state must be open. */
    long[] middleOfLine() {
        int end = (size() / 2 + 1) * (words + WANTED_BY);
        while (entries.get(end - PASSES) == 0) {
            end += words + WANTED_BY;
        }
        return Arrays.copyOfRange(entries.buffer, end - WANTED_BY - words, end - WANTED_BY);
    }

    void startPass() {
        current = entries.size();
        entries.buffer[current - PASSES]++;
    }

    /** Keeps the values that the pass found, as bits. */
    void endPass(long values) {
        entries.set(current - VALUES, values);
        current = NOBODY;
    }

    /** The values of the top state's options, as bits. */
    long values() {
        return entries.get(entries.size() - VALUES);
    }

    /** Whether the state that wanted the top one has been settled by another. */
    boolean isUnwanted() {
        int wantedBy = (int) entries.get(entries.size() - WANTED_BY);
        return wantedBy != NOBODY && entries.get(wantedBy - VALUES) == SETTLED;
    }

    /** Removes the top state, whose value may settle the one that wants it. A negative value is that of no option. */
    void pop(int value, boolean settles) {
        int wantedBy = (int) entries.get(entries.size() - WANTED_BY);
        if (wantedBy != NOBODY && settles) {
            entries.buffer[wantedBy - VALUES] = SETTLED;
        } else if (wantedBy != NOBODY && value >= 0) {
            // A larger value matters only if all the small ones are there, which reads as incomplete.
            entries.buffer[wantedBy - VALUES] |= value < Long.SIZE ? 1L << value : 0;
        }
        entries.elementsCount -= words + WANTED_BY;
        current = NOBODY;
    }
}
