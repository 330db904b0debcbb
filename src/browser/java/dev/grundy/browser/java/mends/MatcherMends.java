package dev.grundy.browser.java.mends;

import dev.grundy.browser.runtime.Instance;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.stream.Stream;

/** TeaVM lacks the first two, and fails to put in a group that took no part in a match. */
public final class MatcherMends {
    private MatcherMends() {}

    @Instance
    public static Stream<MatchResult> results(Matcher matcher) {
        List<MatchResult> results = new ArrayList<>();
        while (matcher.find()) {
            results.add(matcher.toMatchResult());
        }
        return results.stream();
    }

    @Instance
    public static String replaceAll(Matcher matcher, Function<MatchResult, String> replacement) {
        StringBuffer text = new StringBuffer();
        matcher.reset();
        while (matcher.find()) {
            matcher.appendReplacement(text, replacement.apply(matcher));
        }
        return matcher.appendTail(text).toString();
    }

    @Instance
    public static String processReplacement(Matcher matcher, String replacement) {
        StringBuilder text = new StringBuilder();
        for (int at = 0; at < replacement.length(); at++) {
            char c = replacement.charAt(at);
            if (c == '$') {
                text.append(Objects.requireNonNullElse(matcher.group(replacement.charAt(++at) - '0'), ""));
            } else {
                text.append(c == '\\' ? replacement.charAt(++at) : c);
            }
        }
        return text.toString();
    }
}
