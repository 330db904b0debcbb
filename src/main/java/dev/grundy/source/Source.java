package dev.grundy.source;

import java.util.Arrays;
import java.util.Locale;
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
        this(name, text, TextDecoder.tidy(text), lastName);
    }

    private Source(String name, String typed, String text, @Nullable String lastName) {
        this.name = name;
        this.typed = typed;
        this.text = text;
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

    /** The text as it was typed. */
    public String typed() {
        return typed;
    }

    /** The text as it was tidied, in which spans, lines and columns are counted. */
    public String text() {
        return text;
    }

    /** A part of one line of the text, with the invisible characters that were typed inside it. */
    public String withInvisibles(int start, int end) {
        String part =
                typed.substring(typedOffsets().start(start), typedOffsets().end(end));
        return part.length() == end - start && text.startsWith(part, start)
                ? part
                : TextDecoder.withOneSpellingOfAccents(part);
    }

    /** The same file as data, whose words keep their joiners, so that they equal the strings that spell them. */
    public Source asData() {
        return typed.indexOf(0x200C) < 0 && typed.indexOf(0x200D) < 0
                ? this
                : new Source(name, typed, TextDecoder.tidy(typed, /* keepsJoiners= */ true), lastName);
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

    /** What follows the last point in its name, in small letters; empty if there is no point. */
    public String extension() {
        int point = lastName().lastIndexOf('.');
        return point < 0 ? "" : lastName().substring(point + 1).toLowerCase(Locale.ROOT);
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
