package dev.grundy.model.game;

import dev.grundy.source.English;
import dev.grundy.source.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Reads a code such as {@code 0.77}, {@code 4!.0} or {@code 0.{2+}=[37]}. */
final class CodeReader {
    private final String text;
    private int at;

    CodeReader(String text) {
        this.text = text.strip();
    }

    OctalCode read() {
        List<Digit> digits = new ArrayList<>(List.of(peek() == '.' ? Digit.of(0, Digit.Sizes.ANY) : digit()));
        if (!skip('.')) {
            throw wrong("it needs a point after at most one digit");
        }
        if (digits.get(0).allows(0) || digits.get(0).allows(1)) {
            throw wrong("the digit before the point takes nothing, so it must leave at least two heaps");
        }
        while (at < text.length() && peek() != '[') {
            digits.add(digit());
        }
        List<Digit> tail = new ArrayList<>();
        if (skip('[')) {
            do {
                tail.add(digit());
            } while (!skip(']'));
        }
        if (at < text.length()) {
            throw wrong("nothing may follow the repeating tail");
        }
        return new OctalCode(digits, tail);
    }

    private Digit digit() {
        if (!skip('{')) {
            char c = peek();
            if (!(c >= '0' && c <= '9') && !(c >= 'A' && c <= 'Z')) {
                throw wrong(
                        at == text.length() ? "it ends too early" : "`" + c + "` is not one of the digits 0-9 and A-Z");
            }
            at++;
            return Digit.of(Character.digit(c, Character.MAX_RADIX), suffix());
        }
        Set<Integer> counts = new TreeSet<>();
        int andFrom = Digit.NEVER;
        do {
            int count = count();
            counts.add(count);
            andFrom = skip('+') ? Math.min(andFrom, count) : andFrom;
        } while (skip(','));
        if (!skip('}')) {
            throw wrong("heap counts are written `{2,3}` or `{2+}`");
        }
        return new Digit(counts, andFrom, suffix());
    }

    private int count() {
        while (peek() == ' ') {
            at++;
        }
        int start = at;
        while (peek() >= '0' && peek() <= '9' && at - start < 9) {
            at++;
        }
        if (at == start) {
            throw wrong("heap counts are written `{2,3}` or `{2+}`");
        }
        return Integer.parseInt(text.substring(start, at));
    }

    private Digit.Sizes suffix() {
        if (skip('!')) {
            return Digit.Sizes.ALL_UNEQUAL;
        }
        return skip('?') ? Digit.Sizes.NOT_ALL_EQUAL : skip('=') ? Digit.Sizes.ALL_EQUAL : Digit.Sizes.ANY;
    }

    private char peek() {
        return at < text.length() ? text.charAt(at) : '\0';
    }

    private boolean skip(char c) {
        boolean found = peek() == c;
        at += found ? 1 : 0;
        return found;
    }

    private Problem wrong(String why) {
        return Problem.error("\"" + English.shorten(text, 60) + "\" is not a code: " + why)
                .help("codes look like `\"0.77\"`, `\"0.3F\"`, `\"4!.0\"`, `\"0.{2+}=\"` and `\"0.[3]\"`");
    }
}
