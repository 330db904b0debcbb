package dev.grundy.browser.java.mends;

import java.util.stream.Collector;
import java.util.stream.Collectors;

/** TeaVM drops the empty strings at the start. */
public final class CollectorsMends {
    private CollectorsMends() {}

    public static Collector<CharSequence, ?, String> joining(
            CharSequence separator, CharSequence prefix, CharSequence suffix) {
        return Collectors.collectingAndThen(
                Collectors.<CharSequence>toList(), parts -> prefix + String.join(separator, parts) + suffix);
    }
}
