package dev.grundy.browser.java.lang.invoke;

/** The accesses that the core makes, each with the types of its call. */
public final class VarHandle {
    /** Eight bytes, of which the first is the least. */
    public long get(byte[] bytes, int at) {
        long word = 0;
        for (int i = 7; i >= 0; i--) {
            word = word << 8 | (bytes[at + i] & 0xFF);
        }
        return word;
    }

    public long getAcquire(long[] array, int at) {
        return array[at];
    }

    public long[] getAcquire(long[][] array, int at) {
        return array[at];
    }

    public void setRelease(long[] array, int at, long item) {
        array[at] = item;
    }

    public void setRelease(long[][] array, int at, long[] item) {
        array[at] = item;
    }
}
