package dev.grundy.editor;

import dev.grundy.source.Source;
import dev.grundy.source.Span;
import dev.grundy.source.TypedOffsets;

/** The characters of a source as it was typed, from {@code start} up to, but without, {@code end}. */
public record Place(Source source, int start, int end) {
    public static Place of(Span span) {
        TypedOffsets offsets = span.source().typedOffsets();
        int start = offsets.start(span.start());
        return new Place(span.source(), start, Math.max(start, offsets.end(span.end())));
    }
}
