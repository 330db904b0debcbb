package dev.grundy.browser.java.mends;

import com.carrotsearch.hppc.ObjectIntHashMap;
import dev.grundy.browser.runtime.Instance;
import dev.grundy.browser.runtime.Memory;

/** Keeps within the allowance of {@link Memory}. */
public final class ObjectIntHashMapMends {
    private ObjectIntHashMapMends() {}

    @Instance
    public static <K> int put(ObjectIntHashMap<K> map, K key, int value) {
        Memory.allowItem(map, map.size(), key);
        return map.put(key, value);
    }
}
