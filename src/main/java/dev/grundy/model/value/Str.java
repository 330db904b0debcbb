package dev.grundy.model.value;

import dev.grundy.engine.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A string. Its letters are code points. */
public record Str(String text) implements Value {
    public int length() {
        return text.codePointCount(0, text.length());
    }

    /** The letters from {@code from} up to, but without, {@code to}. */
    public Str slice(int from, int to) {
        return length() == text.length()
                ? new Str(text.substring(from, to))
                : new Str(text.substring(text.offsetByCodePoints(0, from), text.offsetByCodePoints(0, to)));
    }

    public ListValue letters() {
        return listOf(text.codePoints().mapToObj(Character::toString));
    }

    public static ListValue listOf(Stream<String> texts) {
        Budget budget = Budget.current();
        List<Str> strings = new ArrayList<>();
        texts.forEachOrdered(text -> {
            budget.tick();
            strings.add(new Str(text));
        });
        return ListValue.of(strings);
    }

    /** Whether a part occurs in it. Java's search is quadratic, so a long part goes by Knuth, Morris and Pratt. */
    boolean holds(Str part) {
        String wanted = part.text;
        if (wanted.length() <= 16 || wanted.length() > text.length()) {
            return text.contains(wanted);
        }
        Budget.current().tick(text.length() / 64);
        int[] borders = new int[wanted.length()];
        for (int i = 1; i < borders.length; i++) {
            borders[i] = extend(wanted, borders, borders[i - 1], wanted.charAt(i));
        }
        int matched = 0;
        for (int i = 0; i < text.length() && matched < borders.length; i++) {
            matched = extend(wanted, borders, matched, text.charAt(i));
        }
        return matched == borders.length;
    }

    /** How much of the wanted text is matched after one more character. */
    private static int extend(String wanted, int[] borders, int matched, char next) {
        while (matched > 0 && wanted.charAt(matched) != next) {
            matched = borders[matched - 1];
        }
        return wanted.charAt(matched) == next ? matched + 1 : 0;
    }
}
