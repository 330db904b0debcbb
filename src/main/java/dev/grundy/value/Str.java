package dev.grundy.value;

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
        return ListValue.of(
                text.codePoints().mapToObj(c -> new Str(Character.toString(c))).toList());
    }
}
