package dev.grundy.lsp;

import dev.grundy.render.json.JsonWriter;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Converts between offsets in a typed text and the protocol's positions. Both count UTF-16 units. */
final class Lines {
    private final String text;
    private final int[] starts;

    /** The first line starts at {@code origin}, which is after a byte order mark that the editor does not show. */
    Lines(String text, int origin) {
        this.text = text;
        this.starts = IntStream.rangeClosed(origin, text.length())
                .filter(i -> i == origin
                        || text.charAt(i - 1) == '\n'
                        || (text.charAt(i - 1) == '\r' && !text.startsWith("\n", i)))
                .toArray();
    }

    /** A position past the end of its line, or of the text, counts as that end. */
    int offset(Json position) {
        long line = position.get("line").integer();
        long character = position.get("character").integer();
        if (line < 0 || character < 0) {
            throw new Refusal(Refusal.INVALID_PARAMETERS, "a position cannot be negative");
        }
        return line >= starts.length ? text.length() : (int) Math.min(starts[(int) line] + character, end((int) line));
    }

    /** From 0. */
    int lineOf(int offset) {
        int found = Arrays.binarySearch(starts, offset);
        return found >= 0 ? found : Math.max(0, -found - 2);
    }

    int start(int line) {
        return starts[line];
    }

    /** Where a line's line end starts. */
    int end(int line) {
        if (line + 1 == starts.length) {
            return text.length();
        }
        int next = starts[line + 1];
        return next - (text.startsWith("\r\n", next - 2) ? 2 : 1);
    }

    void range(JsonWriter json, int start, int end) {
        json.key("range").nested(range -> {
            position(range.key("start"), start);
            position(range.key("end"), end);
        });
    }

    private void position(JsonWriter json, int offset) {
        int line = lineOf(offset);
        json.nested(position -> {
            position.key("line").number(line);
            position.key("character").number(Math.max(0, offset - starts[line]));
        });
    }
}
