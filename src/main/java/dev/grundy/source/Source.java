package dev.grundy.source;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A named text: a script, a line typed at the prompt, or a data file. */
public final class Source {
    private final String name;
    private final String typed;
    private final String text;
    private final @Nullable String lastName;
    private final int[] lineStarts;
    private boolean isLibrary;
    private @Nullable TypedOffsets typedOffsets;

    private Source(String name, String text, @Nullable String lastName) {
        this.name = name;
        this.typed = text;
        this.text = TextDecoder.tidy(text);
        this.lastName = lastName;
        this.lineStarts = IntStream.rangeClosed(0, this.text.length())
                .filter(i -> i == 0 || this.text.charAt(i - 1) == '\n')
                .toArray();
    }

    /** A text that is in no file. The paths that it names are relative to the working folder. */
    public static Source of(String name, String text) {
        return new Source(name, text, null);
    }

    public static Source ofFile(String path, String lastName, String text) {
        return new Source(path, text, lastName);
    }

    /** A part of the library. A problem is never placed in it, but at the user's text that led there. */
    public static Source ofLibrary(String text) {
        Source source = of("library", text);
        source.isLibrary = true;
        return source;
    }

    public boolean isLibrary() {
        return isLibrary;
    }

    public String name() {
        return name;
    }

    /** The text as it was tidied, in which spans, lines and columns are counted. */
    public String text() {
        return text;
    }

    public TypedOffsets typedOffsets() {
        if (typedOffsets == null) {
            typedOffsets = new TypedOffsets(typed, text);
        }
        return typedOffsets;
    }

    /** Its path in the file store; null if it is in no file. */
    public @Nullable String path() {
        return lastName == null ? null : name;
    }

    /** Its name without any folders. */
    public String lastName() {
        return lastName == null ? name : lastName;
    }

    /** The line, from 1, that holds the character at an offset. */
    public int lineOf(int offset) {
        int found = Arrays.binarySearch(lineStarts, offset);
        return found >= 0 ? found + 1 : -found - 1;
    }

    public int lineCount() {
        return lineStarts.length;
    }

    /** A whole line, without its line end. */
    public Span line(int line) {
        return new Span(this, lineStarts[line - 1], line < lineStarts.length ? lineStarts[line] - 1 : text.length());
    }
}
