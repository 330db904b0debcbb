package dev.grundy.browser.java.mends;

import dev.grundy.browser.runtime.Instance;
import java.util.HashSet;
import java.util.stream.Stream;

/** TeaVM forgets what it has seen wherever one of several streams ends. */
public final class SimpleStreamImplMends {
    private SimpleStreamImplMends() {}

    @Instance
    public static <T> Stream<T> distinct(Stream<T> items) {
        return items.filter(new HashSet<T>()::add);
    }
}
