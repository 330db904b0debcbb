package dev.grundy.method.sieve;

/** The states from the origin to a corner, numbered in lexicographic order. A row's differ in the last coordinate. */
final class Box {
    final int[] corner;
    final int last;

    /** How many words hold a bit for each state of a row. */
    final int width;

    Box(int[] corner) {
        this.corner = corner.clone();
        this.last = corner.length - 1;
        this.width = (corner[last] >> 6) + 1;
    }

    double rows() {
        double rows = 1;
        for (int i = 0; i < last; i++) {
            rows *= corner[i] + 1.0;
        }
        return rows;
    }

    /** About how many words a sieve reads for each of its moves. A row costs a few, however short it is. */
    double work() {
        return rows() * (width + 8);
    }

    /** Whether a state of natural numbers is in the box. */
    boolean holds(int[] state) {
        for (int i = 0; i <= last; i++) {
            if (state[i] > corner[i]) {
                return false;
            }
        }
        return true;
    }

    int rowOf(int[] state) {
        int row = 0;
        for (int i = 0; i < last; i++) {
            row = row * (corner[i] + 1) + state[i];
        }
        return row;
    }

    long numberOf(int[] state) {
        return rowOf(state) * (corner[last] + 1L) + state[last];
    }

    int[] stateOf(long number) {
        int[] state = new int[last + 1];
        long left = number;
        for (int i = last; i >= 0; i--) {
            state[i] = (int) (left % (corner[i] + 1));
            left /= corner[i] + 1;
        }
        return state;
    }
}
