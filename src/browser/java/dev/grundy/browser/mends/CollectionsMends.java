package dev.grundy.browser.mends;

import java.util.SortedMap;
import java.util.TreeMap;

/** TeaVM lacks this. */
public final class CollectionsMends {
    private CollectionsMends() {}

    public static <K, V> SortedMap<K, V> emptySortedMap() {
        return new TreeMap<>();
    }
}
