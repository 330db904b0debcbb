package dev.grundy.method.board;

/** A state as a few words of bits. These are quicker than the library's routines, which are made for long arrays. */
final class Words {
    private Words() {}

    /** Fills a state from a place in an array. */
    static void copy(long[] from, int at, long[] state) {
        state[0] = from[at];
        for (int word = 1; word < state.length; word++) {
            state[word] = from[at + word];
        }
    }

    static void store(long[] state, long[] to, int at) {
        to[at] = state[0];
        for (int word = 1; word < state.length; word++) {
            to[at + word] = state[word];
        }
    }

    static boolean isAt(long[] state, long[] array, int at) {
        long difference = state[0] ^ array[at];
        for (int word = 1; word < state.length; word++) {
            difference |= state[word] ^ array[at + word];
        }
        return difference == 0;
    }

    static boolean isLess(long[] a, long[] b) {
        int word = a.length - 1;
        while (word > 0 && a[word] == b[word]) {
            word--;
        }
        return a[word] < b[word];
    }

    static int count(long[] state) {
        int count = Long.bitCount(state[0]);
        for (int word = 1; word < state.length; word++) {
            count += Long.bitCount(state[word]);
        }
        return count;
    }

    static long hash(long[] state) {
        long hash = state[0] * 0x9E3779B97F4A7C15L;
        for (int word = 1; word < state.length; word++) {
            hash = (Long.rotateLeft(hash, 29) + state[word]) * 0x9E3779B97F4A7C15L;
        }
        return (hash ^ hash >>> 32) * 0xBF58476D1CE4E5B9L;
    }
}
