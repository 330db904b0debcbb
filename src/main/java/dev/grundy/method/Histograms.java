package dev.grundy.method;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** Histograms as the language has them: item v counts the value v, up to the largest that is present. */
public final class Histograms {
    private Histograms() {}

    /** From counts that may end in zeros. */
    public static List<BigInteger> of(long[] counts) {
        int length = counts.length;
        while (length > 0 && counts[length - 1] == 0) {
            length--;
        }
        List<BigInteger> histogram = new ArrayList<>(length);
        for (int value = 0; value < length; value++) {
            histogram.add(BigInteger.valueOf(counts[value]));
        }
        return histogram;
    }
}
