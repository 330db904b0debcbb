package dev.grundy.browser.java.util;

import java.util.ArrayList;
import java.util.List;

/** As the JDK's. */
public final class StringJoiner {
    private final List<CharSequence> parts = new ArrayList<>();
    private final CharSequence separator;
    private final CharSequence prefix;
    private final CharSequence suffix;

    public StringJoiner(CharSequence separator) {
        this(separator, "", "");
    }

    public StringJoiner(CharSequence separator, CharSequence prefix, CharSequence suffix) {
        this.separator = separator;
        this.prefix = prefix;
        this.suffix = suffix;
    }

    public StringJoiner add(CharSequence part) {
        parts.add(part.toString());
        return this;
    }

    @Override
    public String toString() {
        return prefix + String.join(separator, parts) + suffix;
    }
}
