package dev.grundy.source;

import java.util.StringJoiner;

/** The characters of a source from {@code start} up to, but without, {@code end}. */
public record Span(Source source, int start, int end) {
    private static final int LONGEST_QUOTE = 120;

    public String text() {
        return source.text().substring(start, end);
    }

    /** The text on one line and of bounded length, to quote in a message. */
    public String quote() {
        StringJoiner joined = new StringJoiner(" ");
        text().lines().map(String::strip).forEach(joined::add);
        return English.shorten(joined.toString().replace('\t', ' '), LONGEST_QUOTE);
    }

    public int line() {
        return source.lineOf(start);
    }

    /** The column of the first character, in code points from 1. */
    public int column() {
        return source.text().codePointCount(source.line(line()).start, start) + 1;
    }

    /** From the start of this span to the end of another. */
    public Span to(Span last) {
        return new Span(source, start, last.end);
    }

    /** The text between this span and a later one. */
    public Span gapTo(Span later) {
        return new Span(source, /* start= */ end, /* end= */ later.start);
    }

    public boolean holds(Span inner) {
        return start <= inner.start && inner.end <= end;
    }
}
