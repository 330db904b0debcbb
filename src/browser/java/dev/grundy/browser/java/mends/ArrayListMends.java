package dev.grundy.browser.java.mends;

import dev.grundy.browser.runtime.Instance;
import dev.grundy.browser.runtime.Memory;
import java.util.ArrayList;

/** Keeps within the allowance of {@link Memory}. */
@SuppressWarnings("NonApiType") // Only a call on the class itself reaches TeaVM's own method.
public final class ArrayListMends {
    private ArrayListMends() {}

    @Instance
    public static <T> boolean add(ArrayList<T> list, T item) {
        Memory.allowItem(list, list.size(), item);
        return list.add(item);
    }
}
