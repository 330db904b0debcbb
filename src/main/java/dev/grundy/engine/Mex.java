package dev.grundy.engine;

import com.carrotsearch.hppc.IntArrayList;
import org.jspecify.annotations.Nullable;

/** The minimum excludant: the least natural number that was not added. */
public final class Mex implements Tally {
    private long small;
    private @Nullable IntArrayList large;

    @Override
    public void add(int value) {
        if (value < Long.SIZE) {
            small |= 1L << value;
            return;
        }
        if (large == null) {
            large = new IntArrayList();
        }
        large.add(value);
    }

    /** The values below 64 that were added, as bits. */
    public long smallValues() {
        return small;
    }

    @Override
    public int result() {
        if (small != -1L || large == null) {
            return Long.numberOfTrailingZeros(~small);
        }
        // n values cannot exclude more than n numbers, so larger ones need no room.
        boolean[] seen = new boolean[large.size() + 1];
        for (int i = 0; i < large.size(); i++) {
            int offset = large.get(i) - Long.SIZE;
            if (offset < seen.length) {
                seen[offset] = true;
            }
        }
        int offset = 0;
        while (seen[offset]) {
            offset++;
        }
        return Long.SIZE + offset;
    }
}
