package dev.grundy.method.sieve;

/** Operations on rows of bits. An array has a word or two to spare at its end, into which bits may spill. */
final class Bits {
    private Bits() {}

    /** Adds a word's bits to an array, from a place on. */
    static void add(long word, long[] into, long place) {
        int at = (int) (place >> 6);
        into[at] |= word << place;
        into[at + 1] |= word >>> 1 >>> ~place;
    }

    /** Adds a run of words to an array, from a place on. */
    static void add(long[] words, int from, int count, long[] into, long place) {
        int at = (int) (place >> 6);
        long spilt = 0;
        for (int i = 0; i < count; i++) {
            long word = words[from + i];
            into[at + i] |= word << place | spilt;
            spilt = word >>> 1 >>> ~place;
        }
        into[at + count] |= spilt;
    }

    /** Adds the bits from a place on to the first words of another array. */
    static void addFrom(long[] bits, long place, long[] into, int count) {
        int at = (int) (place >> 6);
        int shift = (int) place & 63;
        if (shift == 0) {
            for (int i = 0; i < count; i++) {
                into[i] |= bits[at + i];
            }
            return;
        }
        for (int i = 0; i < count; i++) {
            into[i] |= bits[at + i] >>> shift | bits[at + i + 1] << -shift;
        }
    }

    /** Sets the bit at a place, and each that is a multiple of a step further, in the first words of an array. */
    static void setEvery(long[] bits, int count, long from, int step) {
        if (step >= Long.SIZE) {
            for (long place = from; place >> 6 < count; place += step) {
                bits[(int) (place >> 6)] |= 1L << place;
            }
            return;
        }
        long pattern = 1;
        for (int length = step; length < Long.SIZE; length *= 2) {
            pattern |= pattern << length;
        }
        int at = (int) Math.min(count, from >> 6);
        bits[at] |= pattern << from;
        int lag = Long.SIZE % step;
        for (int phase = ((int) from & 63) % step; ++at < count; ) {
            phase += phase < lag ? step - lag : -lag;
            bits[at] |= pattern << phase;
        }
    }

    /** Sets each bit that is a multiple of a step beyond one that is set, in the first words of an array. */
    static void spread(long[] bits, int count, int step) {
        for (long gap = step; gap >> 6 < count; gap *= 2) {
            for (int i = 0; i + (gap >> 6) < count; i++) {
                add(bits[i], bits, (long) Long.SIZE * i + gap);
            }
            if (gap >= Long.SIZE) {
                // Each word had all its bits before it was passed on.
                return;
            }
        }
    }
}
