package dev.grundy.model.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Fourier-Motzkin elimination, in which each summand of a linear form is an unknown integer. */
final class Inequalities {
    /** Elimination may square the number of inequalities, and is given up beyond this. */
    private static final int MOST = 400;

    private Inequalities() {}

    /** Whether it is shown that some forms cannot all be natural numbers. */
    static boolean contradict(List<LinearForm> naturals) {
        Map<Term, Integer> columns = new HashMap<>(Map.of(Terms.ONE, 0));
        naturals.forEach(form -> form.weights().keySet().forEach(term -> columns.putIfAbsent(term, columns.size())));
        try {
            List<long[]> rows = new ArrayList<>();
            for (LinearForm form : naturals) {
                long[] row = new long[columns.size()];
                form.weights()
                        .forEach((term, weight) ->
                                row[Objects.requireNonNull(columns.get(term))] = weight.longValueExact());
                rows.add(tightened(row));
            }
            for (int column = columns.size() - 1; column > 0 && rows.size() <= MOST; column--) {
                rows = without(column, rows);
            }
            return rows.size() <= MOST && rows.stream().anyMatch(row -> row[0] < 0);
        } catch (ArithmeticException tooLarge) {
            return false;
        }
    }

    /** What the rows say about the columns before one, given that they have none after it. */
    private static List<long[]> without(int column, List<long[]> rows) {
        List<long[]> left = new ArrayList<>();
        for (long[] lower : rows) {
            if (lower[column] == 0) {
                left.add(lower);
            }
            for (int i = 0; lower[column] > 0 && i < rows.size(); i++) {
                long[] upper = rows.get(i);
                if (upper[column] < 0) {
                    long[] sum = new long[column];
                    Arrays.setAll(
                            sum,
                            j -> Math.subtractExact(
                                    Math.multiplyExact(upper[j], lower[column]),
                                    Math.multiplyExact(lower[j], upper[column])));
                    left.add(tightened(sum));
                }
            }
        }
        return left;
    }

    /** The unknowns are integers, so their common factor may be divided out and the constant rounded down. */
    private static long[] tightened(long[] row) {
        long factor = 0;
        for (int i = 1; i < row.length; i++) {
            for (long other = Math.absExact(row[i]); other != 0; ) {
                long rest = factor % other;
                factor = other;
                other = rest;
            }
        }
        for (int i = 0; factor > 1 && i < row.length; i++) {
            row[i] = Math.floorDiv(row[i], factor);
        }
        return row;
    }
}
