package dev.grundy.method.sieve;

import dev.grundy.method.OutcomeTable;
import dev.grundy.model.rules.GaveUp;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A change of coordinates, to weighted sums that no move raises. If a move takes k from x and adds it to y, it takes
 * (k, 0) from (x, x + y). So a game that adds to its piles becomes one that only takes, among the images of its states.
 */
final class Shear {
    static final Shear NONE = new Shear(new long[0][]);

    /** No coordinate of an image is larger. */
    static final int LARGEST = (1 << 30) - 1;

    private static final int MOST_COORDINATES = 6;
    private static final int WEIGHTS = 4;

    private final long[][] weights;

    /** The inverse of the weights is this, divided by the scale, which is positive. */
    private final long[][] inverse;

    private final long scale;
    private final int last;

    private Shear(long[][] weights) {
        long determinant = determinant(weights);
        this.weights = weights;
        this.last = weights.length - 1;
        this.scale = Math.abs(determinant);
        this.inverse = new long[weights.length][weights.length];
        for (int i = 0; i <= last; i++) {
            for (int j = 0; j <= last; j++) {
                inverse[i][j] =
                        ((i + j) % 2 == 0 ? 1L : -1L) * Long.signum(determinant) * determinant(minor(weights, j, i));
            }
        }
    }

    /** The lightest independent sums that none of some amounts raises; {@link #NONE} if none are needed, or found. */
    static Shear suiting(List<long[]> amounts, int coordinates) {
        if (coordinates > MOST_COORDINATES
                || amounts.stream().flatMapToLong(Arrays::stream).allMatch(n -> n >= 0)) {
            return NONE;
        }
        List<long[]> falling = IntStream.range(1, (int) Math.pow(WEIGHTS, coordinates))
                .mapToObj(digits -> IntStream.range(0, coordinates)
                        .mapToLong(i -> digits / (int) Math.pow(WEIGHTS, i) % WEIGHTS)
                        .toArray())
                .filter(sum -> amounts.stream().allMatch(amount -> dot(sum, amount) >= 0))
                .sorted(Comparator.comparingLong(sum -> Arrays.stream(sum).sum()))
                .toList();
        List<long[]> sums = new ArrayList<>();
        for (int i = 0; i < falling.size() && sums.size() < coordinates; i++) {
            sums.add(falling.get(i));
            if (!areIndependent(sums)) {
                sums.remove(sums.size() - 1);
            }
        }
        sums.sort(Comparator.comparingLong(sum -> sum[coordinates - 1]));
        return sums.size() < coordinates ? NONE : new Shear(sums.toArray(new long[0][]));
    }

    boolean isNone() {
        return last < 0;
    }

    /** The image of a state. A coordinate that would be too large for any box is just beyond the largest. */
    int[] of(int[] state) {
        if (isNone()) {
            return state;
        }
        int[] image = new int[state.length];
        for (int i = 0; i <= last; i++) {
            long sum = 0;
            for (int j = 0; j <= last; j++) {
                sum += weights[i][j] * state[j];
            }
            image[i] = (int) Math.min(LARGEST + 1L, sum);
        }
        return image;
    }

    /**
     * Puts the image of an amount in an array, and says whether it is in a box.
     *
     * @throws GaveUp if it raises a sum
     */
    boolean carry(long[] amount, Box box, int[] image) {
        boolean isInside = true;
        for (int i = 0; i <= box.last; i++) {
            long taken = isNone() ? amount[i] : dot(weights[i], amount);
            if (taken < 0) {
                throw GaveUp.failed();
            }
            isInside &= taken <= box.corner[i];
            image[i] = (int) taken;
        }
        return isInside;
    }

    /** A state that is at least every state and amount whose image is in a box. */
    long[] above(Box box) {
        long[] corner = Arrays.stream(box.corner).asLongStream().toArray();
        return isNone()
                ? corner
                : Arrays.stream(inverse)
                        .mapToLong(row ->
                                dot(Arrays.stream(row).map(n -> Math.max(0, n)).toArray(), corner) / scale)
                        .toArray();
    }

    /** The same condition, on images. */
    Guard of(Guard guard) {
        if (isNone() || guard.equals(Guard.NONE)) {
            return guard;
        }
        long[] state = new long[last + 1];
        return new Guard(
                image -> {
                    for (int i = 0; i <= last; i++) {
                        state[i] = dot(inverse[i], image) / scale;
                    }
                    return guard.test().test(state);
                },
                true);
    }

    /** Marks the places of a row that are the image of no state, in an array without marks. The others are evenly spaced. */
    void markGaps(int[] row, long[] marks, int width) {
        if (isNone()) {
            return;
        }
        long low = 0;
        long high = (long) Long.SIZE * width - 1;
        long[] atStart = new long[last + 1];
        for (int i = 0; i <= last; i++) {
            for (int j = 0; j < last; j++) {
                atStart[i] += inverse[i][j] * row[j];
            }
            long slope = inverse[i][last];
            if (slope > 0) {
                low = Math.max(low, -Math.floorDiv(atStart[i], slope));
            } else if (slope < 0 || atStart[i] < 0) {
                high = slope == 0 ? -1 : Math.min(high, Math.floorDiv(atStart[i], -slope));
            }
        }
        for (long place = low; place <= Math.min(high, low + scale - 1); place++) {
            if (isWhole(atStart, place)) {
                Bits.setEvery(marks, (int) (high >> 6) + 1, place, (int) scale);
                marks[(int) (high >> 6)] &= -1L >>> ~high;
            }
        }
        for (int i = 0; i < width; i++) {
            marks[i] = ~marks[i];
        }
    }

    private boolean isWhole(long[] atStart, long place) {
        for (int i = 0; i <= last && scale > 1; i++) {
            if ((atStart[i] + inverse[i][last] * place) % scale != 0) {
                return false;
            }
        }
        return true;
    }

    /** The P-positions of the states, from those of their images. */
    OutcomeTable back(Sieve images) {
        return isNone() ? images : new Table(images);
    }

    private final class Table implements OutcomeTable {
        private final Sieve images;

        Table(Sieve images) {
            this.images = images;
        }

        @Override
        public boolean isP(int[] state) {
            return images.isP(of(state));
        }

        @Override
        public int nextP(int[] state) {
            int[] image = of(state);
            if (weights[last - 1][last] == 0 && weights[last][last] == 1) {
                // The image of a row is part of a row.
                int next = images.nextP(image);
                return next < 0 ? next : state[last] + next - image[last];
            }
            for (int place = state[last]; images.knows(image); place++) {
                if (images.isP(image)) {
                    return place;
                }
                for (int i = 0; i <= last; i++) {
                    image[i] += (int) weights[i][last];
                }
            }
            return -1;
        }
    }

    private static long dot(long[] a, long[] b) {
        long sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum = Math.addExact(sum, Math.multiplyExact(a[i], b[i]));
        }
        return sum;
    }

    /** Vectors are independent just if the determinant of their dot products is not 0. */
    private static boolean areIndependent(List<long[]> vectors) {
        return determinant(vectors.stream()
                        .map(a -> vectors.stream().mapToLong(b -> dot(a, b)).toArray())
                        .toArray(long[][]::new))
                != 0;
    }

    private static long determinant(long[][] matrix) {
        long sum = matrix.length == 0 ? 1 : 0;
        for (int j = 0; j < matrix.length; j++) {
            sum += matrix[0][j] == 0 ? 0 : (j % 2 == 0 ? 1 : -1) * matrix[0][j] * determinant(minor(matrix, 0, j));
        }
        return sum;
    }

    private static long[][] minor(long[][] matrix, int row, int column) {
        long[][] minor = new long[matrix.length - 1][matrix.length - 1];
        for (int i = 0; i < minor.length; i++) {
            for (int j = 0; j < minor.length; j++) {
                minor[i][j] = matrix[i < row ? i : i + 1][j < column ? j : j + 1];
            }
        }
        return minor;
    }
}
