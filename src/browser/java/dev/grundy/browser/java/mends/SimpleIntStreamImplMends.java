package dev.grundy.browser.java.mends;

import dev.grundy.browser.runtime.Instance;
import java.util.HashSet;
import java.util.stream.IntStream;

/** TeaVM forgets what it has seen wherever one of several streams ends. */
public final class SimpleIntStreamImplMends {
    private SimpleIntStreamImplMends() {}

    @Instance
    public static IntStream distinct(IntStream items) {
        return items.filter(new HashSet<Integer>()::add);
    }
}
