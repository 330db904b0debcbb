package dev.grundy.method.sieve;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;

/** The P-positions found so far, as bits. A row keeps only its words from the first that has any to the last. */
final class FoundRows {
    private final LongArrayList words = new LongArrayList();

    /** For each row, where its words start and how many empty ones are left out before them; then the end. */
    private final IntArrayList rows = IntArrayList.from(0, 0, 0);

    /** Starts the next row. */
    void endRow() {
        rows.add(0, words.size());
    }

    /** Adds a word to the current row, after all that it has. */
    void add(int index, long word) {
        int end = rows.size() - 1;
        if (rows.buffer[end - 2] == words.size()) {
            rows.buffer[end - 1] = index;
        }
        while (words.size() - rows.buffer[end - 2] < index - rows.buffer[end - 1]) {
            words.add(0L);
        }
        words.add(word);
        rows.buffer[end] = words.size();
    }

    /** A word of a row. */
    long word(int row, int index) {
        int at = index - rows.buffer[2 * row + 1];
        return at >= 0 && at < length(row) ? words.buffer[rows.buffer[2 * row] + at] : 0;
    }

    /** The first P-position of a row from a place on; -1 if there is none. */
    int next(int row, int from) {
        int first = rows.buffer[2 * row + 1];
        for (int index = Math.max(first, from >> 6); index < first + length(row); index++) {
            long word = word(row, index) & (index == from >> 6 ? -1L << from : -1L);
            if (word != 0) {
                return (index << 6) + Long.numberOfTrailingZeros(word);
            }
        }
        return -1;
    }

    /** Adds a row, moved along by an amount and cut to a width, to an array in which a row starts at some place. */
    void addTo(int row, int amount, int width, long[] into, long start) {
        int first = rows.buffer[2 * row + 1];
        int count = Math.min(length(row), width - first - (amount >> 6));
        if (count > 0) {
            Bits.add(words.buffer, rows.buffer[2 * row], count, into, start + (long) Long.SIZE * first + amount);
        }
    }

    private int length(int row) {
        return rows.buffer[2 * row + 2] - rows.buffer[2 * row];
    }
}
