package dev.grundy.browser.java.mends;

import dev.grundy.browser.runtime.Instance;
import java.util.HashSet;
import java.util.stream.LongStream;

/** TeaVM forgets what it has seen wherever one of several streams ends. */
public final class SimpleLongStreamImplMends {
    private SimpleLongStreamImplMends() {}

    @Instance
    public static LongStream distinct(LongStream items) {
        return items.filter(new HashSet<Long>()::add);
    }
}
