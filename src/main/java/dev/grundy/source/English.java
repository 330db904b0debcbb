package dev.grundy.source;

import java.math.BigInteger;
import java.util.List;

/** Small pieces of English that messages and reports share. */
public final class English {
    private English() {}

    /** "1 move", "1,024 moves". */
    public static String count(long count, String noun) {
        return count(BigInteger.valueOf(count), noun);
    }

    public static String count(BigInteger count, String noun) {
        return grouped(count) + " " + (count.equals(BigInteger.ONE) ? noun : plural(noun));
    }

    private static String plural(String noun) {
        return noun.endsWith("ry") ? noun.substring(0, noun.length() - 1) + "ies" : noun + "s";
    }

    /** "a", "a or b", "a, b or c". */
    public static String alternatives(List<String> items) {
        int last = items.size() - 1;
        return (last == 0 ? "" : String.join(", ", items.subList(0, last)) + " or ") + items.get(last);
    }

    public static String grouped(long number) {
        return grouped(BigInteger.valueOf(number));
    }

    /** A natural number with commas between its thousands, in every locale. */
    public static String grouped(BigInteger number) {
        String digits = number.toString();
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < digits.length(); i++) {
            if (i > 0 && (digits.length() - i) % 3 == 0) {
                text.append(',');
            }
            text.append(digits.charAt(i));
        }
        return text.toString();
    }

    /** The text, or its start and three dots if it is longer than {@code most} characters. */
    public static String shorten(String text, int most) {
        return text.codePointCount(0, text.length()) <= most
                ? text
                : text.substring(0, text.offsetByCodePoints(0, most - 3)) + "...";
    }
}
