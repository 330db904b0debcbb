package dev.grundy.browser.java.mends;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** TeaVM lacks this. */
public final class StreamMends {
    private StreamMends() {}

    public static <T> Stream<T> ofNullable(@Nullable T item) {
        return item == null ? Stream.empty() : Stream.of(item);
    }
}
