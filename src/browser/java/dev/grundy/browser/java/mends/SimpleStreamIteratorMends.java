package dev.grundy.browser.java.mends;

import dev.grundy.browser.runtime.Instance;
import java.util.Iterator;
import java.util.function.Consumer;

/** TeaVM's stops at the end of the first of several streams. */
public final class SimpleStreamIteratorMends {
    private SimpleStreamIteratorMends() {}

    @Instance
    public static <T> void forEachRemaining(Iterator<T> items, Consumer<? super T> action) {
        while (items.hasNext()) {
            action.accept(items.next());
        }
    }
}
