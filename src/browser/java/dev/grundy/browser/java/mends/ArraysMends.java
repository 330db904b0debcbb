package dev.grundy.browser.java.mends;

import java.util.Comparator;

/** TeaVM lacks these. */
public final class ArraysMends {
    private ArraysMends() {}

    public static <T> int compare(T[] a, T[] b, Comparator<? super T> order) {
        for (int i = 0; i < Math.min(a.length, b.length); i++) {
            int sign = order.compare(a[i], b[i]);
            if (sign != 0) {
                return sign;
            }
        }
        return a.length - b.length;
    }

    public static int compare(int[] a, int[] b) {
        for (int i = 0; i < Math.min(a.length, b.length); i++) {
            if (a[i] != b[i]) {
                return Integer.compare(a[i], b[i]);
            }
        }
        return a.length - b.length;
    }
}
