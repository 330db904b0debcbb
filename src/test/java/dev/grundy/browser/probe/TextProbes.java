package dev.grundy.browser.probe;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

final class TextProbes {
    private static final List<String> PIECES = List.of(
            "a", "É", "ß", "𝑥", "7", "²", "·", " ", "\t", "\n", "\r", "\u00A0", "\u2003", "\u2028", ",", "#", "\"",
            "\\");

    /** Each class of characters that the core's patterns have, alone and in a negated class. */
    private static final List<Pattern> PATTERNS = Stream.of(
                    "\\s", "\\h", "\\p{Z}", "\\p{N}", "\\p{L}", "\\s\\p{Z},", "\\h,#")
            .flatMap(members -> Stream.of(
                    "(" + members + ")++|(\")", "(?m)(?<![^" + members + "])(#)?([#,].*)$", "([^" + members + "]+)()"))
            // Java 17 looks behind at half of a letter beyond U+FFFF. No reader of files looks behind for a letter.
            .filter(pattern -> !pattern.contains("(?<![^\\p{L}"))
            .map(Pattern::compile)
            .toList();

    private TextProbes() {}

    static void run(Probe probe) {
        String text = Stream.generate(() -> PIECES.get(probe.below(PIECES.size())))
                .limit(probe.below(7))
                .collect(Collectors.joining());
        int k = probe.below(5) - 2;
        probe.tell(
                "text",
                List.of(text, k),
                () -> List.of(text.strip(), text.stripLeading(), text.stripTrailing(), text.isBlank()),
                () -> List.of(text.toLowerCase(Locale.ROOT), text.toUpperCase(Locale.ROOT), text.startsWith("a", k)),
                () -> List.of(
                        text.lines().toList(),
                        text.codePoints().boxed().toList(),
                        text.codePoints().count()),
                () -> text.lines().collect(Collectors.joining(",", "<", ">")),
                () -> text.chars()
                        .filter(c -> Character.isUnicodeIdentifierPart((char) c))
                        .count(),
                () -> Normalizer.normalize(text, Normalizer.Form.NFD));
        for (Pattern pattern : PATTERNS) {
            probe.tell(
                    "pattern",
                    List.of(PATTERNS.indexOf(pattern), text),
                    () -> pattern.matcher(text)
                            .results()
                            .map(MatchResult::group)
                            .toList(),
                    () -> pattern.matcher(text).replaceAll("<$2$1>"),
                    () -> pattern.matcher(text).replaceAll(found -> "" + found.end()));
        }

        byte[] bytes = new byte[probe.below(5)];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) probe.oneOf(65, 0x80, 0x9F, 0xA0, 0xC0, 0xC3, 0xE0, 0xED, 0xF0, probe.below(256));
        }
        probe.tell(
                "bytes",
                List.of(Arrays.toString(bytes)),
                () -> new String(bytes, Charset.forName("windows-1252")),
                () -> Optional.of(new String(bytes, StandardCharsets.UTF_8))
                        .filter(read -> !read.contains("\uFFFD"))
                        .orElse("malformed"));
    }
}
