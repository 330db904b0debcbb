package dev.grundy.render;

import dev.grundy.model.value.Num;
import dev.grundy.model.value.Spelling;
import dev.grundy.model.value.Str;
import dev.grundy.model.value.Value;

/** A script's values and text, as they stand in a picture or a document. Each format then escapes them. */
public final class Labels {
    private Labels() {}

    /** A value in full. A string has no quotes, unless it would then be invisible or pass for a number. */
    public static String of(Value value) {
        if (value instanceof Str string && standsAlone(string.text())) {
            return string.text();
        }
        return value == Num.Infinity.INFINITY ? "∞" : Spelling.brief(value, Integer.MAX_VALUE);
    }

    private static boolean standsAlone(String text) {
        return !text.matches("-?[0-9]*") && text.equals(text.strip()) && !text.contains("\n");
    }

    /** The text on one line, with an escape for each character that cannot be seen or that XML forbids. */
    public static String visible(String text) {
        StringBuilder visible = new StringBuilder();
        Page.safe(text).codePoints().forEach(c -> {
            if (c == '\n') {
                visible.append("\\n");
            } else if (c == 0xFFFE || c == 0xFFFF || Character.getType(c) == Character.SURROGATE) {
                visible.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
            } else {
                visible.appendCodePoint(c);
            }
        });
        return visible.toString();
    }
}
