package dev.grundy.browser.mends;

import java.util.Comparator;

/** TeaVM lacks this. */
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
}
