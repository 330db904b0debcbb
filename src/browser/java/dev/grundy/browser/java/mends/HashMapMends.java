package dev.grundy.browser.java.mends;

import dev.grundy.browser.runtime.Instance;
import dev.grundy.browser.runtime.Memory;
import java.util.HashMap;
import org.jspecify.annotations.Nullable;

/** Keeps within the allowance of {@link Memory}. */
@SuppressWarnings("NonApiType") // Only a call on the class itself reaches TeaVM's own method.
public final class HashMapMends {
    private HashMapMends() {}

    @Instance
    public static <K, V> @Nullable V put(HashMap<K, V> map, K key, V value) {
        Memory.allowItem(map, map.size(), key);
        Memory.allowItem(map.keySet(), map.size(), value);
        return map.put(key, value);
    }
}
