package dev.grundy.browser.java.mends;

import dev.grundy.browser.runtime.Instance;
import dev.grundy.browser.runtime.Unicode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** TeaVM lacks {@code lines}, has other ideas of white space and of case, miscounts code points, and reads before the start. */
public final class StringMends {
    private StringMends() {}

    @Instance
    public static Stream<String> lines(String text) {
        List<String> lines = new ArrayList<>();
        int start = 0;
        while (start < text.length()) {
            int end = start;
            while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
                end++;
            }
            lines.add(text.substring(start, end));
            start = end + (text.startsWith("\r\n", end) ? 2 : 1);
        }
        return lines.stream();
    }

    @Instance
    public static boolean isBlank(String text) {
        return stripLeading(text).isEmpty();
    }

    @Instance
    public static String strip(String text) {
        return stripTrailing(stripLeading(text));
    }

    @Instance
    public static String stripLeading(String text) {
        int start = 0;
        while (start < text.length() && Character.isWhitespace(text.charAt(start))) {
            start++;
        }
        return text.substring(start);
    }

    @Instance
    public static String stripTrailing(String text) {
        int end = text.length();
        while (end > 0 && Character.isWhitespace(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(0, end);
    }

    @Instance
    public static IntStream codePoints(String text) {
        return IntStream.iterate(0, at -> at < text.length(), at -> at + Character.charCount(text.codePointAt(at)))
                .map(text::codePointAt);
    }

    /** The core asks only for the root locale. */
    @Instance
    public static String toLowerCase(String text, Locale root) {
        return Unicode.lower(text);
    }

    @Instance
    public static String toUpperCase(String text, Locale root) {
        return Unicode.upper(text);
    }

    @Instance
    public static boolean startsWith(String text, String prefix, int at) {
        return at >= 0 && text.startsWith(prefix, at);
    }
}
