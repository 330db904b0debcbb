package dev.grundy.browser.java.mends;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;

/** TeaVM lacks the first, shuffles in another order, and cannot rotate an empty list. */
public final class CollectionsMends {
    private CollectionsMends() {}

    public static <K, V> SortedMap<K, V> emptySortedMap() {
        return new TreeMap<>();
    }

    public static <T> void shuffle(List<T> list, Random random) {
        for (int size = list.size(); size > 1; size--) {
            Collections.swap(list, size - 1, random.nextInt(size));
        }
    }

    public static void rotate(List<?> list, int distance) {
        if (!list.isEmpty()) {
            Collections.rotate(list, distance);
        }
    }
}
