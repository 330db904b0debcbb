package dev.grundy.method.sieve;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * The amounts that are a base plus any natural multiples of some steps: one amount, a ray, or more. No number in them
 * is negative, and no two steps have their first positive number at the same place.
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed.
record Cone(int[] base, List<int[]> steps) {
    /** The place of the first positive number of an amount. */
    static int lead(int[] amount) {
        int place = 0;
        while (amount[place] == 0) {
            place++;
        }
        return place;
    }

    /** Whether an amount is taken from the last coordinate alone. */
    static boolean staysInRow(int[] amount) {
        return lead(amount) == amount.length - 1;
    }

    static int[] sum(int[] a, int[] b) {
        int[] sum = new int[a.length];
        Arrays.setAll(sum, i -> a[i] + b[i]);
        return sum;
    }

    Cone with(int[] step) {
        return new Cone(base, Stream.concat(steps.stream(), Stream.of(step)).toList());
    }

    /** The same amounts, as cones of which each lies wholly in a row or wholly outside it. */
    List<Cone> splitAtRow() {
        if (!staysInRow(base)) {
            return List.of(this);
        }
        List<Cone> parts = new ArrayList<>();
        List<int[]> left = new ArrayList<>(steps);
        for (int[] step : steps) {
            if (!staysInRow(step)) {
                parts.add(new Cone(sum(base, step), List.copyOf(left)));
                left.remove(step);
            }
        }
        parts.add(new Cone(base, left));
        return parts;
    }
}
