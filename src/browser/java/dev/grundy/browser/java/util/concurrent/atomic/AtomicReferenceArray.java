package dev.grundy.browser.java.util.concurrent.atomic;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** For Jackson. With one thread, every access is atomic. */
public final class AtomicReferenceArray<T> {
    private final List<@Nullable T> items;

    public AtomicReferenceArray(int length) {
        items = new ArrayList<>(Collections.nCopies(length, null));
    }

    public @Nullable T get(int index) {
        return items.get(index);
    }

    public void set(int index, T item) {
        items.set(index, item);
    }

    public @Nullable T getAndSet(int index, T item) {
        return items.set(index, item);
    }
}
