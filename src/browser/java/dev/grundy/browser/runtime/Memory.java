package dev.grundy.browser.runtime;

/** A browser ends the whole tab when a worker's heap is full, and does not tell how full it is. */
public final class Memory {
    public static final long ALLOWANCE = 512L << 20;

    private Memory() {}

    public static void allowBytes(int length) {
        allow(length, 1 << 28);
    }

    public static void allowNumbers(int length) {
        allow(length, 1 << 26);
    }

    public static void allowObjects(int length) {
        allow(length, 1 << 23);
    }

    private static void allow(int length, int most) {
        if (length < 0) {
            throw new NegativeArraySizeException();
        } else if (length > most) {
            throw new OutOfMemoryError();
        }
    }
}
