package dev.grundy.render;

import dev.grundy.model.value.Num;
import dev.grundy.model.value.Spelling;
import java.io.Serializable;

/**
 * What the reader's terminal can show.
 *
 * @param width in columns
 */
public record Style(int width, boolean colour, boolean unicode) implements Serializable {
    public static final Style PLAIN = new Style(80, false, true);

    public String arrow() {
        return unicode ? "→" : "->";
    }

    public String xor() {
        return unicode ? "⊕" : "xor";
    }

    public String rule(int length) {
        return (unicode ? "─" : "-").repeat(length);
    }

    public String number(Num value) {
        return value == Num.Infinity.INFINITY ? (unicode ? "∞" : "inf") : Spelling.of(value);
    }

    public String bold(String text) {
        return paint("1", text);
    }

    public String dim(String text) {
        return paint("2", text);
    }

    public String good(String text) {
        return paint("32", text);
    }

    public String bad(String text) {
        return paint("1;31", text);
    }

    public String accent(String text) {
        return paint("36", text);
    }

    private String paint(String code, String text) {
        return colour && !text.isEmpty() ? "\u001b[" + code + "m" + text + "\u001b[0m" : text;
    }
}
