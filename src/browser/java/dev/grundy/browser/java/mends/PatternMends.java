package dev.grundy.browser.java.mends;

import java.util.Map;
import java.util.regex.Pattern;

/** TeaVM lacks some classes of characters, and gets others wrong inside a negated class. So they are spelled out. */
public final class PatternMends {
    private PatternMends() {}

    private static final String SPACES = " \u00A0\u1680\u2000-\u200A\u202F\u205F\u3000";

    private static final Map<String, String> CLASSES = Map.of(
            "\\s",
            " \t-\r",
            "\\h",
            SPACES + "\t\u180E",
            "\\p{Z}",
            SPACES + "\u2028\u2029",
            "\\p{N}",
            "\\p{Nd}\\p{Nl}\\p{No}");

    public static Pattern compile(String pattern, int flags) {
        StringBuilder spelled = new StringBuilder();
        int brackets = 0;
        for (int at = 0; at < pattern.length(); ) {
            String token = pattern.substring(at, end(pattern, at));
            String members = CLASSES.get(token);
            spelled.append(members == null ? token : brackets > 0 ? members : "[" + members + "]");
            brackets += token.equals("[") ? 1 : token.equals("]") && brackets > 0 ? -1 : 0;
            at += token.length();
        }
        return Pattern.compile(spelled.toString(), flags);
    }

    /** Where a character, an escape or a quotation ends. */
    private static int end(String pattern, int start) {
        if (pattern.startsWith("\\Q", start)) {
            return pattern.indexOf("\\E", start + 2) + 2;
        } else if (pattern.startsWith("\\p{", start)) {
            return pattern.indexOf('}', start) + 1;
        }
        return start + (pattern.charAt(start) == '\\' ? 2 : 1);
    }
}
