package dev.grundy.browser.java.mends;

import dev.grundy.browser.runtime.Instance;
import java.util.ArrayList;
import java.util.Map;

/** TeaVM goes on past the end of a sub-map that it clears. */
public final class TreeMapMapViewMends {
    private TreeMapMapViewMends() {}

    @Instance
    public static void clear(Map<?, ?> view) {
        new ArrayList<>(view.keySet()).forEach(view::remove);
    }
}
