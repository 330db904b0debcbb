package dev.grundy.browser.mends;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** TeaVM lacks these. */
public final class StringMends {
    private StringMends() {}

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
}
