package dev.grundy.source;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A named text: a script, a line typed at the prompt, or a data file. */
public final class Source {
    private final String name;
    private final String text;
    private final @Nullable Path path;
    private final int[] lineStarts;
    private boolean isLibrary;

    private Source(String name, String text, @Nullable Path path) {
        this.name = name;
        this.text = TextDecoder.tidy(text);
        this.path = path;
        this.lineStarts = IntStream.rangeClosed(0, this.text.length())
                .filter(i -> i == 0 || this.text.charAt(i - 1) == '\n')
                .toArray();
    }

    /** A text that is in no file. The paths that it names are relative to the working folder. */
    public static Source of(String name, String text) {
        return new Source(name, text, null);
    }

    public static Source ofFile(Path path, String text) {
        return new Source(path.toString(), text, path);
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

    public String text() {
        return text;
    }

    public @Nullable Path path() {
        return path;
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
