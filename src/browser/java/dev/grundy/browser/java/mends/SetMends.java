package dev.grundy.browser.java.mends;

import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;

/** TeaVM's copy looks through all of its items for one that is not there. */
public final class SetMends {
    private SetMends() {}

    public static <T> Set<T> copyOf(Collection<? extends T> items) {
        return Collections.unmodifiableSet(new HashSet<>(items));
    }
}
